package dev.rollbook.games.pokemon.rules;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.ForkPoint;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Status;
import dev.rollbook.engine.Vocabulary;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.AdventureCommand.ForkAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.QuitAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartBattle;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureEnded;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureForked;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureStarted;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AttackMade;
import dev.rollbook.games.pokemon.rules.AdventureEvent.BattleStarted;
import dev.rollbook.games.pokemon.rules.AdventureEvent.ItemWon;
import dev.rollbook.games.pokemon.rules.AdventureEvent.PokemonCaught;
import dev.rollbook.games.pokemon.rules.AdventureEvent.PokemonLost;
import dev.rollbook.games.pokemon.rules.AdventureState.Battling;
import dev.rollbook.games.pokemon.rules.AdventureState.Exploring;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Battle the wild Pokémon of one place until it is empty, or the Pokéball is. */
public final class PokemonRules implements Rules<AdventureState, AdventureCommand, AdventureEvent> {

    public static final String TYPE = "pokemon";
    public static final PokemonRules V1 = new PokemonRules();
    public static final int DIE_SIDES = 5;

    private static final Vocabulary<AdventureCommand> COMMANDS = new Vocabulary<>(Map.of(
            "StartAdventure", StartAdventure.class,
            "StartBattle", StartBattle.class,
            "Attack", Attack.class,
            "QuitAdventure", QuitAdventure.class,
            "ForkAdventure", ForkAdventure.class));
    private static final Vocabulary<AdventureEvent> EVENTS = new Vocabulary<>(Map.of(
            "AdventureStarted", AdventureStarted.class,
            "BattleStarted", BattleStarted.class,
            "AttackMade", AttackMade.class,
            "PokemonCaught", PokemonCaught.class,
            "ItemWon", ItemWon.class,
            "PokemonLost", PokemonLost.class,
            "AdventureEnded", AdventureEnded.class,
            "AdventureForked", AdventureForked.class));

    private PokemonRules() {}

    @Override
    public List<AdventureEvent> decide(AdventureState state, AdventureCommand command, Dice dice) {
        if (state instanceof AdventureState.NotStarted) {
            return List.of(begin(command));
        }
        if (state.isOver()) {
            throw Rejection.conflict("adventure.over");
        }
        if (command instanceof QuitAdventure) {
            return List.of(new AdventureEnded(Status.ABANDONED));
        }
        return command instanceof Attack ? attack(state, dice) : List.of(openBattle(state, command));
    }

    private static AdventureEvent begin(AdventureCommand command) {
        if (command instanceof StartAdventure start) {
            return start(start.catalogue(), start);
        }
        if (command instanceof ForkAdventure fork) {
            return inherit(fork);
        }
        throw Rejection.conflict("command.out-of-turn");
    }

    private static AdventureStarted start(Catalogue catalogue, StartAdventure start) {
        List<String> weapons = List.of(catalogue.weapon(start.weapon()).id());
        Pokemon starter = new Pokemon(1, catalogue.starter(start.starter()).id(), weapons);
        List<Pokemon> wild = new ArrayList<>();
        for (String kind : catalogue.place(start.place()).wild()) {
            wild.add(new Pokemon(wild.size() + 2, catalogue.species(kind).id(), List.of()));
        }
        return new AdventureStarted(catalogue, start.place(), starter, List.copyOf(wild));
    }

    private static AdventureForked inherit(ForkAdventure fork) {
        if (fork.adventure().pokeball().isEmpty() || fork.adventure().wild().isEmpty()) {
            throw Rejection.conflict("adventure.over");
        }
        return new AdventureForked(fork.parent(), fork.adventure(), fork.battle());
    }

    private static BattleStarted openBattle(AdventureState state, AdventureCommand command) {
        if (state instanceof Exploring && command instanceof StartBattle choice) {
            return Battles.open(state.adventure(), choice);
        }
        throw Rejection.conflict(command instanceof StartBattle ? "battle.open" : "command.out-of-turn");
    }

    private List<AdventureEvent> attack(AdventureState state, Dice dice) {
        if (state instanceof Battling battling) {
            return Battles.turn(battling.adventure(), battling.battle(), dice);
        }
        AdventureEvent opening = Battles.open(state.adventure(), Battles.firstChoices(state.adventure()));
        return Lists.join(List.of(opening), attack(evolve(state, opening), dice));
    }

    @Override
    public AdventureState evolve(AdventureState state, AdventureEvent event) {
        return state.after(event);
    }

    @Override
    public AdventureState initialState() {
        return new AdventureState.NotStarted();
    }

    @Override
    public boolean opensStep(AdventureEvent event) {
        return event instanceof BattleStarted
                || (event instanceof AttackMade attack && attack.attacker() == Side.PLAYER)
                || (event instanceof AdventureEnded ended && ended.ending() == Status.ABANDONED);
    }

    @Override
    public AdventureCommand fork(AdventureState state, ForkPoint parent) {
        return new ForkAdventure(parent, state.adventure(), state.openBattle().orElse(null));
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public Vocabulary<AdventureCommand> commands() {
        return COMMANDS;
    }

    @Override
    public Vocabulary<AdventureEvent> events() {
        return EVENTS;
    }
}
