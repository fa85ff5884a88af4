package dev.rollbook.games.pokemon.rules;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.ImpossibleEvent;
import dev.rollbook.engine.Status;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureEnded;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureForked;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureStarted;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AttackMade;
import dev.rollbook.games.pokemon.rules.AdventureEvent.BattleStarted;
import dev.rollbook.games.pokemon.rules.AdventureEvent.ItemWon;
import dev.rollbook.games.pokemon.rules.AdventureEvent.PokemonCaught;
import dev.rollbook.games.pokemon.rules.AdventureEvent.PokemonLost;
import java.util.List;
import java.util.Optional;

/** One record for each phase of an adventure. */
public sealed interface AdventureState extends GameState {

    Adventure adventure();

    AdventureState after(AdventureEvent event);

    default Optional<Battle> openBattle() {
        return Optional.empty();
    }

    @Override
    default Status status() {
        return Status.PLAYING;
    }

    @Override
    default int step() {
        return adventure().turns();
    }

    record NotStarted() implements AdventureState {
        @Override
        public Adventure adventure() {
            throw new IllegalStateException("The adventure has not started");
        }

        @Override
        public int step() {
            return 0;
        }

        @Override
        public AdventureState after(AdventureEvent event) {
            if (event instanceof AdventureStarted start) {
                List<Pokemon> pokeball = List.of(start.starter());
                return new Exploring(
                        new Adventure(start.catalogue(), start.place(), pokeball, start.wild(), List.of(), 0, 0));
            }
            if (event instanceof AdventureForked fork) {
                Battle battle = fork.battle();
                return battle == null ? new Exploring(fork.adventure()) : new Battling(fork.adventure(), battle);
            }
            throw new ImpossibleEvent(event);
        }
    }

    record Exploring(Adventure adventure) implements AdventureState {
        @Override
        public AdventureState after(AdventureEvent event) {
            if (event instanceof BattleStarted start) {
                Battle battle =
                        new Battle(start.battle(), 0, start.player(), start.weapon(), start.item(), start.wild());
                return new Battling(adventure, battle);
            }
            if (event instanceof ItemWon won) {
                return new Exploring(adventure.withItem(won.item()));
            }
            return Ended.by(event, adventure);
        }
    }

    record Battling(Adventure adventure, Battle battle) implements AdventureState {
        @Override
        public Optional<Battle> openBattle() {
            return Optional.of(battle);
        }

        @Override
        public AdventureState after(AdventureEvent event) {
            if (event instanceof AttackMade attack) {
                boolean newTurn = attack.attacker() == Side.PLAYER;
                return new Battling(newTurn ? adventure.afterTurn() : adventure, battle.after(attack));
            }
            if (event instanceof PokemonCaught caught) {
                return new Exploring(adventure.afterCatching(caught.pokemon()));
            }
            if (event instanceof PokemonLost lost) {
                return new Exploring(adventure.afterLosing(lost.pokemon()));
            }
            return Ended.by(event, adventure);
        }
    }

    record Ended(Adventure adventure, Status status) implements AdventureState {
        private static Ended by(AdventureEvent event, Adventure adventure) {
            if (event instanceof AdventureEnded ended && ended.ending() != Status.PLAYING) {
                return new Ended(adventure, ended.ending());
            }
            throw new ImpossibleEvent(event);
        }

        @Override
        public AdventureState after(AdventureEvent event) {
            throw new ImpossibleEvent(event);
        }
    }
}
