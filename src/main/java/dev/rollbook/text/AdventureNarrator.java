package dev.rollbook.text;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rules;
import dev.rollbook.games.pokemon.AdventureEvent;
import dev.rollbook.games.pokemon.AdventureEvent.AdventureForked;
import dev.rollbook.games.pokemon.AdventureEvent.AdventureStarted;
import dev.rollbook.games.pokemon.AdventureEvent.AttackMade;
import dev.rollbook.games.pokemon.AdventureEvent.BattleStarted;
import dev.rollbook.games.pokemon.AdventureEvent.ItemWon;
import dev.rollbook.games.pokemon.AdventureEvent.PokemonCaught;
import dev.rollbook.games.pokemon.AdventureEvent.PokemonLost;
import dev.rollbook.games.pokemon.AdventureState;
import dev.rollbook.games.pokemon.Battle;
import dev.rollbook.games.pokemon.Catalogue;
import dev.rollbook.games.pokemon.PokemonRules;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

@Component
final class AdventureNarrator implements Narrator<AdventureState, AdventureEvent> {

    @Override
    public Rules<AdventureState, ?, AdventureEvent> rules() {
        return PokemonRules.LATEST;
    }

    @Override
    public List<String> tell(Language language, AdventureState before, AdventureEvent event) {
        AdventureState after = before.after(event);
        AdventureWords words = new AdventureWords(language, after.adventure());
        if (event instanceof AdventureStarted started) {
            return words.departure(started.starter());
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
}
