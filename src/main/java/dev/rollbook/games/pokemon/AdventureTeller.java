package dev.rollbook.games.pokemon;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Teller;
import dev.rollbook.engine.Words;
import dev.rollbook.games.pokemon.rules.AdventureEvent;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AttackMade;
import dev.rollbook.games.pokemon.rules.AdventureEvent.ItemWon;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Battle;
import dev.rollbook.games.pokemon.rules.CarryOverRules;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Choices;
import java.util.List;
import java.util.Optional;

final class AdventureTeller implements Teller<AdventureState, AdventureEvent> {

    @Override
    public List<String> tell(Words words, AdventureState before, AdventureEvent event) {
        return new AdventureWords(words, CarryOverRules.V2.evolve(before, event)).told(event);
    }

    @Override
    public List<String> rolls(Words words, AdventureState before, AdventureEvent event) {
        if (event instanceof AttackMade attack) {
            Battle battle = before.after(event).openBattle().orElseThrow();
            String label = "battle/" + battle.number() + "/" + battle.turn() + "/"
                    + attack.attacker().id();
            return List.of(words.text("pokemon.roll", label, attack.roll() - 1));
        }
        if (event instanceof ItemWon won) {
            Catalogue catalogue = before.adventure().catalogue();
            int index = catalogue.items().indexOf(catalogue.item(won.item().kind()));
            return List.of(
                    words.text("pokemon.roll", "battle/" + before.adventure().battles() + "/item", index));
        }
        return List.of();
    }

    @Override
    public List<String> situation(Words words, AdventureState state) {
        return new AdventureWords(words, state).situation();
    }

    @Override
    public Optional<String> difference(
            Words words, AdventureState before, AdventureEvent stored, AdventureEvent replayed) {
        if (stored instanceof AttackMade was && replayed instanceof AttackMade is && was.attacker() == is.attacker()) {
            Battle battle = before.after(is).openBattle().orElseThrow();
            String attacker = new AdventureWords(words, before)
                    .name(battle.fighter(is.attacker()).pokemon());
            String where = words.text("differs.turn", battle.number(), battle.turn(), attacker);
            if (was.roll() != is.roll()) {
                return Optional.of(words.text("differs.attack-roll", where, was.roll(), is.roll()));
            }
            return Optional.of(
                    was.damage() == is.damage()
                            ? words.text("differs.hp", where, was.hpLeft(), is.hpLeft())
                            : words.text("differs.damage", where, was.damage(), is.damage()));
        }
        if (stored instanceof ItemWon was
                && replayed instanceof ItemWon is
                && was.item().id() == is.item().id()) {
            return Optional.of(words.text(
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

        if (!(move.arguments().get("pokemon") instanceof String kind
                && move.arguments().get("item") instanceof String item)) {
            return Optional.empty();
        }
        String name = Language.of(words).name(catalogue.species(kind));
        return Optional.of(
                Choices.isNone(item)
                        ? words.text("pokemon.send", name)
                        : words.text(
                                "pokemon.send-with", name, Language.of(words).name(catalogue.item(item))));
    }

    @Override
    public String headline(Words words, String place) {
        return CurrentCatalogue.nameOf(place, words);
    }
}
