package dev.rollbook.games.pokemon;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Narrator;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Words;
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
import dev.rollbook.games.pokemon.rules.CarryOverRules;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Choices;
import java.util.List;
import java.util.Optional;

final class AdventureNarrator implements Narrator<AdventureState, AdventureEvent> {

    @Override
    public List<String> tell(Language language, AdventureState before, AdventureEvent event) {
        AdventureState after = CarryOverRules.V2.evolve(before, event);
        AdventureWords words = new AdventureWords(language, after.adventure());
        if (event instanceof AdventureStarted started) {
            return words.departure(started.starter());
        }
        if (event instanceof AdventureContinued) {
            return words.arrival();
        }
        if (event instanceof BattleStarted) {
            return words.opening(after.openBattle().orElseThrow());
        }
        if (event instanceof AttackMade attack) {
            return words.strike(after.openBattle().orElseThrow(), attack);
        }
        if (event instanceof PokemonCaught caught) {
            return List.of(language.text("pokemon.caught", words.name(caught.pokemon())));
        }
        if (event instanceof ItemWon won) {
            return List.of(language.text("pokemon.item-won", words.name(won.item())));
        }
        if (event instanceof PokemonLost lost) {
            return List.of(language.text("pokemon.lost", words.name(lost.pokemon()), words.place()));
        }
        if (event instanceof AdventureForked) {
            return Lists.join(List.of(language.text("pokemon.forked", after.step())), situation(language, after));
        }
        return List.of(words.ending(after.status()));
    }

    @Override
    public List<String> rolls(Language language, AdventureState before, AdventureEvent event) {
        if (event instanceof AttackMade attack) {
            Battle battle = before.after(event).openBattle().orElseThrow();
            String label = "battle/" + battle.number() + "/" + battle.turn() + "/"
                    + attack.attacker().id();
            return List.of(language.text("pokemon.roll", label, attack.roll() - 1));
        }
        if (event instanceof ItemWon won) {
            Catalogue catalogue = before.adventure().catalogue();
            int index = catalogue.items().indexOf(catalogue.item(won.item().kind()));
            return List.of(
                    language.text("pokemon.roll", "battle/" + before.adventure().battles() + "/item", index));
        }
        return List.of();
    }

    @Override
    public List<String> situation(Language language, AdventureState state) {
        AdventureWords words = new AdventureWords(language, state.adventure());
        List<String> lines = state.openBattle().map(words::battle).orElseGet(words::holdings);
        return state.isOver() ? Lists.with(lines, words.ending(state.status())) : lines;
    }

    @Override
    public Optional<String> difference(
            Language language, AdventureState before, AdventureEvent stored, AdventureEvent replayed) {
        if (stored instanceof AttackMade was && replayed instanceof AttackMade is && was.attacker() == is.attacker()) {
            Battle battle = before.after(is).openBattle().orElseThrow();
            String attacker = new AdventureWords(language, before.adventure())
                    .name(battle.fighter(is.attacker()).pokemon());
            String where = language.text("differs.turn", battle.number(), battle.turn(), attacker);
            if (was.roll() != is.roll()) {
                return Optional.of(language.text("differs.attack-roll", where, was.roll(), is.roll()));
            }
            return Optional.of(
                    was.damage() == is.damage()
                            ? language.text("differs.hp", where, was.hpLeft(), is.hpLeft())
                            : language.text("differs.damage", where, was.damage(), is.damage()));
        }
        if (stored instanceof ItemWon was
                && replayed instanceof ItemWon is
                && was.item().id() == is.item().id()) {
            return Optional.of(language.text(
                    "differs.item",
                    before.adventure().battles(),
                    was.item().kind(),
                    is.item().kind()));
        }
        return Optional.empty();
    }

    @Override
    public Optional<String> label(Words words, AdventureState state, Move move) {
        Catalogue catalogue = state.adventure().catalogue();
        Language language = Language.of(words);
        if (!(move.arguments().get("pokemon") instanceof String kind
                && move.arguments().get("item") instanceof String item)) {
            return Optional.empty();
        }
        String name = language.name(catalogue.species(kind));
        return Optional.of(
                Choices.isNone(item)
                        ? words.text("pokemon.send", name)
                        : words.text("pokemon.send-with", name, language.name(catalogue.item(item))));
    }

    @Override
    public String headline(Words words, String place) {
        return CurrentCatalogue.get().places().stream()
                .filter(known -> known.id().equals(place))
                .map(Language.of(words)::name)
                .findFirst()
                .orElse(place);
    }
}
