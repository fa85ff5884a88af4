package dev.rollbook.games.pokemon.rules;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.ForkPoint;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Vocabulary;
import dev.rollbook.games.pokemon.rules.AdventureCommand.ContinueAdventure;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureContinued;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Version 2: an adventure may also set out with the Pokéball and the bag of one that was cleared. */
public final class CarryOverRules implements Rules<AdventureState, AdventureCommand, AdventureEvent> {

    public static final CarryOverRules V2 = new CarryOverRules();

    private static final PokemonRules V1 = PokemonRules.V1;
    private static final Vocabulary<AdventureCommand> COMMANDS = Vocabulary.join(
            V1.commands(), new Vocabulary<AdventureCommand>(Map.of("ContinueAdventure", ContinueAdventure.class)));
    private static final Vocabulary<AdventureEvent> EVENTS = Vocabulary.join(
            V1.events(), new Vocabulary<AdventureEvent>(Map.of("AdventureContinued", AdventureContinued.class)));

    private CarryOverRules() {}

    @Override
    public List<AdventureEvent> decide(AdventureState state, AdventureCommand command, Dice dice) {
        return state instanceof AdventureState.NotStarted && command instanceof ContinueAdventure next
                ? List.of(setOut(next))
                : V1.decide(state, command, dice);
    }

    private static AdventureContinued setOut(ContinueAdventure next) {
        Catalogue catalogue = next.catalogue();
        next.pokeball().forEach(pokemon -> catalogue.species(pokemon.kind()));
        next.bag().forEach(item -> catalogue.item(item.kind()));
        return new AdventureContinued(
                next.parent(), new Adventure(catalogue, next.place(), next.pokeball(), wild(next), next.bag(), 0, 0));
    }

    /** Their identities follow the highest in the Pokéball. */
    private static List<Pokemon> wild(ContinueAdventure next) {
        Catalogue catalogue = next.catalogue();
        int highest = next.pokeball().stream()
                .mapToInt(Pokemon::id)
                .max()
                .orElseThrow(() -> Rejection.conflict("adventure.over"));
        List<Pokemon> wild = new ArrayList<>();
        for (String kind : catalogue.place(next.place()).wild()) {
            wild.add(new Pokemon(
                    highest + wild.size() + 1, catalogue.species(kind).id(), List.of()));
        }
        return List.copyOf(wild);
    }

    @Override
    public AdventureState evolve(AdventureState state, AdventureEvent event) {
        return state instanceof AdventureState.NotStarted && event instanceof AdventureContinued next
                ? new AdventureState.Exploring(next.adventure())
                : V1.evolve(state, event);
    }

    @Override
    public AdventureState initialState() {
        return V1.initialState();
    }

    @Override
    public boolean opensStep(AdventureEvent event) {
        return V1.opensStep(event);
    }

    @Override
    public AdventureCommand fork(AdventureState state, ForkPoint parent) {
        return V1.fork(state, parent);
    }

    @Override
    public String type() {
        return PokemonRules.TYPE;
    }

    @Override
    public int version() {
        return 2;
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
