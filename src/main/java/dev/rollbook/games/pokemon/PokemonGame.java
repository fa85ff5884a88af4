package dev.rollbook.games.pokemon;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameDie;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.MoveReader;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Score;
import dev.rollbook.engine.Status;
import dev.rollbook.engine.Teller;
import dev.rollbook.games.pokemon.rules.Adventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.AdventureCommand.QuitAdventure;
import dev.rollbook.games.pokemon.rules.AdventureEvent;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AttackMade;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.CarryOverRules;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Choices;
import dev.rollbook.games.pokemon.rules.Item;
import dev.rollbook.games.pokemon.rules.Pokemon;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;

public final class PokemonGame implements GameDefinition<AdventureState, AdventureCommand, AdventureEvent> {

    /** {@code turns} adds up the turns of the cleared adventures. */
    public record RankedTrainer(long rank, String player, long cleared, long turns, long adventures) {}

    @Override
    public List<Rules<AdventureState, AdventureCommand, AdventureEvent>> versions() {
        return List.of(PokemonRules.V1, CarryOverRules.V2);
    }

    /** A fresh adventure needs nothing of version 2, so its export stays readable by every release. */
    @Override
    public Rules<AdventureState, AdventureCommand, AdventureEvent> rules() {
        return PokemonRules.V1;
    }

    @Override
    public List<GameOption> options() {
        Catalogue catalogue = CurrentCatalogue.get();
        return List.of(
                choice("starter", catalogue.starters()),
                choice("weapon", catalogue.weapons()),
                choice("place", catalogue.places()));
    }

    @Override
    public AdventureCommand start(Given options) {
        return Choices.adventure(
                CurrentCatalogue.get(), options.text("starter"), options.text("weapon"), options.text("place"));
    }

    @Override
    public Map<String, MoveReader<AdventureState, AdventureCommand>> moveReaders() {
        return Map.of(
                "battle",
                        (state, seat, given) -> Choices.battle(
                                state,
                                given.textOrNull("pokemon"),
                                given.textOrNull("weapon"),
                                given.textOrNull("item")),
                "attack", (state, seat, given) -> new Attack(),
                "quit", (state, seat, given) -> new QuitAdventure());
    }

    @Override
    public List<Move> moves(AdventureState state, int seat) {
        List<Move> fights = state.openBattle().isPresent() ? List.of(Move.of("attack")) : battles(state.adventure());
        return Lists.with(fights, Move.of("quit").givingUp());
    }

    @Override
    public boolean isPlayedInTheOpen() {
        return true;
    }

    @Override
    public Object view(AdventureState state, int seat) {
        return AdventureView.of(state);
    }

    @Override
    public Teller<AdventureState, AdventureEvent> teller() {
        return new AdventureTeller();
    }

    @Override
    public String headline(AdventureState state) {
        return state.adventure().place();
    }

    @Override
    public List<Score> scores(AdventureState state) {
        boolean cleared = state.status() == Status.CLEARED;
        return state.isOver() ? List.of(Score.of(1, cleared, cleared ? state.step() : 0)) : List.of();
    }

    @Override
    public Optional<Ranking> ranking() {
        return Optional.of(new Ranking(
                Ranking.Order.WINS_THEN_FEWEST_POINTS,
                s -> new RankedTrainer(s.rank(), s.player(), s.wins(), s.points(), s.starts()),
                List.of("rank", "player", "cleared", "turns", "adventures")));
    }

    @Override
    public Optional<GameDie<AdventureEvent>> die() {
        return Optional.of(new GameDie<>(
                1,
                PokemonRules.DIE_SIDES,
                event -> event instanceof AttackMade attack ? List.of(attack.roll()) : List.of()));
    }

    /** Each kind of Pokémon with each kind of item. Going without gear is never better, so it is left unlisted. */
    private static List<Move> battles(Adventure adventure) {
        List<String> items = adventure.bag().isEmpty()
                ? List.of(Choices.NONE)
                : adventure.bag().stream().map(Item::kind).distinct().toList();
        return adventure.pokeball().stream()
                .map(Pokemon::kind)
                .distinct()
                .flatMap(kind -> items.stream()
                        .map(item -> Move.of("battle").with("pokemon", kind).with("item", item)))
                .toList();
    }

    private static GameOption choice(String name, List<? extends Catalogue.Entry> entries) {
        return GameOption.choice(name, entries.stream().map(Catalogue.Entry::id).toList());
    }
}
