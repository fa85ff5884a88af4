package dev.rollbook.games.pokemon;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Steps;
import dev.rollbook.games.pokemon.rules.Adventure;
import dev.rollbook.games.pokemon.rules.AdventureEvent;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureForked;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AttackMade;
import dev.rollbook.games.pokemon.rules.AdventureEvent.BattleStarted;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Battle;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Fighter;
import dev.rollbook.games.pokemon.rules.Pokemon;
import dev.rollbook.games.pokemon.rules.Side;
import dev.rollbook.record.journal.Game;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Words an adventure turn by turn, so that a page or the window has only to draw it. */
public final class AdventureFrames {

    /** Between battles, {@code own} and {@code wild} are as the last battle left them. */
    public record Frame(
            int step,
            int battle,
            String heading,
            Card own,
            Card wild,
            List<Line> log,
            List<Thing> pokeball,
            List<Thing> bag,
            List<Thing> roaming) {}

    /** {@code roll} is what this side rolled in the turn. */
    public record Card(
            String kind,
            String name,
            int hp,
            int maxHp,
            String attack,
            @Nullable Integer roll) {}

    /** A line of the log. It leaves out the hp, which the cards show. */
    public record Line(Tone tone, String text) {}

    public enum Tone {
        HEADING,
        PLAYER,
        WILD,
        NEWS,
        ASIDE;

        @JsonValue
        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A Pokémon, a weapon or an item. */
    public record Thing(String kind, String name, int power, String figures, List<Thing> weapons) {}

    private final Language language;
    private final Catalogue catalogue;
    private final AdventureWords words;
    private final Map<Side, Integer> rolls = new EnumMap<>(Side.class);
    private @Nullable Battle battle;

    private AdventureFrames(AdventureState state, Language language) {
        this.language = language;
        this.catalogue = state.adventure().catalogue();
        this.words = new AdventureWords(language, state);
    }

    public static List<Frame> of(Game<AdventureState, ?, AdventureEvent> game, Language language) {
        AdventureFrames teller = new AdventureFrames(game.state(), language);
        List<Frame> frames = new ArrayList<>();
        Steps.of(game).forEach(step -> frames.add(teller.next(step)));
        return frames;
    }

    private Frame next(Steps.Step<AdventureState, AdventureEvent> step) {
        rolls.clear();
        List<Line> log = new ArrayList<>();
        step.moments().forEach(moment -> log.addAll(follow(moment.event(), moment.after())));
        Adventure adventure = step.state().adventure();
        return new Frame(
                step.number(),
                battle == null ? 0 : battle.number(),
                battle == null
                        ? words.place()
                        : language.text("page.adventure.heading", words.place(), battle.number(), battle.turn()),
                card(Side.PLAYER, adventure.pokeball()),
                card(Side.WILD, adventure.wild()),
                log,
                adventure.pokeball().stream().map(this::thing).toList(),
                adventure.bag().stream()
                        .map(item -> thing(catalogue.item(item.kind())))
                        .toList(),
                adventure.wild().stream().map(this::thing).toList());
    }

    private List<Line> follow(AdventureEvent event, AdventureState after) {
        battle = after.openBattle().orElse(battle);
        if (battle != null && event instanceof AttackMade attack) {
            rolls.put(attack.attacker(), attack.roll());
            Tone tone = attack.attacker() == Side.PLAYER ? Tone.PLAYER : Tone.WILD;
            return List.of(new Line(tone, words.blow(battle, attack)));
        }
        if (battle != null && event instanceof BattleStarted) {
            rolls.clear();
            return List.of(new Line(Tone.HEADING, words.versus(battle)));
        }
        if (event instanceof AdventureForked) {
            return List.of(new Line(Tone.NEWS, language.text("pokemon.forked", after.step())));
        }
        return new AdventureWords(language, after)
                .told(event).stream().map(text -> new Line(Tone.NEWS, text)).toList();
    }

    /** Before the first battle, the first of each side stands rested. */
    private Card card(Side side, List<Pokemon> team) {
        if (battle == null) {
            Catalogue.Species species = catalogue.species(team.get(0).kind());
            String power = language.text("pokemon.power", species.power());
            return new Card(species.id(), language.name(species), species.hp(), species.hp(), power, null);
        }
        Fighter fighter = battle.fighter(side);
        return new Card(
                fighter.pokemon().kind(),
                words.name(fighter.pokemon()),
                fighter.hp(),
                fighter.maxHp(),
                words.baseAttack(battle, side),
                rolls.get(side));
    }

    private Thing thing(Pokemon pokemon) {
        Catalogue.Species species = catalogue.species(pokemon.kind());
        return new Thing(
                species.id(),
                language.name(species),
                species.power(),
                language.text("page.adventure.figures", species.power(), species.hp()),
                pokemon.weapons().stream()
                        .map(weapon -> thing(catalogue.weapon(weapon)))
                        .toList());
    }

    private Thing thing(Catalogue.Gear gear) {
        return new Thing(gear.id(), language.name(gear), gear.power(), "+" + gear.power(), List.of());
    }
}
