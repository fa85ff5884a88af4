package dev.rollbook.games.pokemon;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Words;
import dev.rollbook.games.pokemon.rules.Adventure;
import dev.rollbook.games.pokemon.rules.AdventureEvent;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureContinued;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureForked;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureStarted;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AttackMade;
import dev.rollbook.games.pokemon.rules.AdventureEvent.BattleStarted;
import dev.rollbook.games.pokemon.rules.AdventureEvent.ItemWon;
import dev.rollbook.games.pokemon.rules.AdventureEvent.PokemonCaught;
import dev.rollbook.games.pokemon.rules.AdventureEvent.PokemonLost;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Battle;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Fighter;
import dev.rollbook.games.pokemon.rules.Item;
import dev.rollbook.games.pokemon.rules.Pokemon;
import dev.rollbook.games.pokemon.rules.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/** The sentences of an adventure in one state, with the names from its own catalogue. */
final class AdventureWords {

    private static final int BAR_CELLS = 20;

    private final Language language;
    private final AdventureState state;
    private final Adventure adventure;
    private final Catalogue catalogue;

    AdventureWords(Words words, AdventureState state) {
        this.language = Language.of(words);
        this.state = state;
        this.adventure = state.adventure();
        this.catalogue = adventure.catalogue();
    }

    String name(Pokemon pokemon) {
        return language.name(catalogue.species(pokemon.kind()));
    }

    private String name(Item item) {
        return language.name(catalogue.item(item.kind()));
    }

    String place() {
        return language.name(catalogue.place(adventure.place()));
    }

    /** A side's base attack, with what it is made of. */
    String baseAttack(Battle battle, Side side) {
        Fighter fighter = battle.fighter(side);
        return side == Side.PLAYER
                ? language.text("pokemon.own-attack", fighter.attack(), parts(battle, side))
                : language.text("pokemon.wild-attack", fighter.attack());
    }

    /** One strike as a sentence, given the battle just after it. */
    String blow(Battle battle, AttackMade attack) {
        Side side = attack.attacker();
        String name = name(battle.fighter(side).pokemon());
        return language.text("pokemon.strike", name, attack.damage(), parts(battle, side), attack.roll());
    }

    /** The lines for the event that led to this state. */
    List<String> told(AdventureEvent event) {
        if (event instanceof AdventureStarted started) {
            String weapons = names(started.starter().weapons(), weapon -> language.name(catalogue.weapon(weapon)));
            return withTheWild(language.text("pokemon.departure", name(started.starter()), weapons, place()));
        }
        if (event instanceof AdventureContinued) {
            return withTheWild(language.text("pokemon.arrival", place(), names(adventure.pokeball(), this::name)));
        }
        if (event instanceof BattleStarted) {
            return opening(state.openBattle().orElseThrow());
        }
        if (event instanceof AttackMade attack) {
            return strike(state.openBattle().orElseThrow(), attack);
        }
        if (event instanceof PokemonCaught caught) {
            return List.of(language.text("pokemon.caught", name(caught.pokemon())));
        }
        if (event instanceof ItemWon won) {
            return List.of(language.text("pokemon.item-won", name(won.item())));
        }
        if (event instanceof PokemonLost lost) {
            return List.of(language.text("pokemon.lost", name(lost.pokemon()), place()));
        }
        if (event instanceof AdventureForked) {
            return Lists.join(List.of(language.text("pokemon.forked", state.step())), situation());
        }
        return List.of(ending());
    }

    List<String> situation() {
        List<String> lines = state.openBattle().map(this::battle).orElseGet(this::holdings);
        return state.isOver() ? Lists.with(lines, ending()) : lines;
    }

    private List<String> withTheWild(String arrival) {
        return List.of(arrival, language.text("pokemon.appear", names(adventure.wild(), this::name)));
    }

    private List<String> opening(Battle battle) {
        List<String> lines = new ArrayList<>();
        lines.add(versus(battle));
        if (battle.player().pokemon().weapons().isEmpty()) {
            lines.add(language.text("no-weapon"));
        }
        if (adventure.bag().isEmpty()) {
            lines.add(language.text("no-item"));
        }
        lines.add(baseAttack(battle, Side.PLAYER));
        lines.add(baseAttack(battle, Side.WILD));
        return Lists.join(lines, bars(battle));
    }

    private List<String> strike(Battle battle, AttackMade attack) {
        List<String> lines = new ArrayList<>();
        if (attack.attacker() == Side.PLAYER) {
            lines.add(language.text("pokemon.turn", battle.turn()));
        }
        lines.add(blow(battle, attack));
        boolean endsTurn = attack.attacker() == Side.WILD || attack.hpLeft() == 0;
        return endsTurn ? Lists.join(lines, bars(battle)) : lines;
    }

    private List<String> battle(Battle battle) {
        String heading = language.text("pokemon.battle-standing", versus(battle), battle.turn());
        return Lists.join(
                List.of(heading, baseAttack(battle, Side.PLAYER), baseAttack(battle, Side.WILD)), bars(battle));
    }

    private List<String> holdings() {
        return List.of(
                language.text("pokemon.place", place(), names(adventure.wild(), this::name)),
                language.text("pokemon.pokeball", names(adventure.pokeball(), this::name)),
                language.text("pokemon.bag", names(adventure.bag(), this::name)));
    }

    private String ending() {
        return language.text("pokemon.end." + state.status().id(), place());
    }

    String versus(Battle battle) {
        return language.text(
                "pokemon.versus",
                battle.number(),
                name(battle.player().pokemon()),
                name(battle.wild().pokemon()));
    }

    private String parts(Battle battle, Side side) {
        StringJoiner parts = new StringJoiner(" + ");
        parts.add(language.text(
                "pokemon.power",
                catalogue.species(battle.fighter(side).pokemon().kind()).power()));
        if (side == Side.PLAYER) {
            Stream.concat(
                            Stream.ofNullable(battle.weapon()).map(catalogue::weapon),
                            Stream.ofNullable(battle.item()).map(item -> catalogue.item(item.kind())))
                    .forEach(gear -> parts.add(language.name(gear) + " " + gear.power()));
        }
        return parts.toString();
    }

    /** The name comes last, so the bars line up in any script. */
    private List<String> bars(Battle battle) {
        return Stream.of(battle.player(), battle.wild())
                .map(fighter -> {
                    double share = Math.max(0, Math.min(1, (double) fighter.hp() / fighter.maxHp()));
                    int full = (int) Math.ceil(share * BAR_CELLS);
                    String bar = "█".repeat(full) + "░".repeat(BAR_CELLS - full);
                    return String.format(
                            Locale.ROOT, "  %s %2d/%d %s", bar, fighter.hp(), fighter.maxHp(), name(fighter.pokemon()));
                })
                .toList();
    }

    private <T> String names(List<T> things, Function<T, String> name) {
        return things.isEmpty()
                ? language.text("nothing")
                : things.stream().map(name).collect(joining(", "));
    }
}
