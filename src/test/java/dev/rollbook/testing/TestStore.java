package dev.rollbook.testing;

import dev.rollbook.Core;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rules;
import dev.rollbook.games.calculator.rules.Calculate;
import dev.rollbook.games.calculator.rules.CalculationEvent;
import dev.rollbook.games.calculator.rules.CalculationState;
import dev.rollbook.games.calculator.rules.CalculatorRules;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.AdventureEvent;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Choices;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.games.race.rules.RaceCommand;
import dev.rollbook.games.race.rules.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceEntry;
import dev.rollbook.games.race.rules.RaceEvent;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.commands.Players;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.proof.audit.Verifier;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.store.Backend;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/**
 * The application below its user interfaces, on a real database of its own. That is an H2 file, or a new PostgreSQL
 * database when the system property {@code rollbook.test.database} is {@code postgres}.
 */
public final class TestStore implements AutoCloseable {

    private final Settings settings;
    private final AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();

    public TestStore(Settings settings, Backend backend, Class<?>... more) {
        this.settings = settings;
        context.registerBean(Settings.class, () -> settings);
        context.registerBean(Backend.class, () -> backend, bean -> bean.setDestroyMethodName(""));
        context.registerBean(Store.class, () -> Core.storeOn(backend, context.getBean(Clock.class)));
        context.register(Core.class);
        Arrays.stream(more).forEach(context::register);
        BeaconRelay.use(this, "none");
        context.refresh();
    }

    public static TestStore in(Path home) {
        return with(settingsFor(home));
    }

    public static TestStore with(Settings settings) {
        return new TestStore(settings, settings.backend());
    }

    public static Settings settingsFor(Path home) {
        return "postgres".equals(System.getProperty("rollbook.test.database")) ? Postgres.newDatabase(home) : h2(home);
    }

    public static Settings h2(Path home) {
        return new Settings(home, null, null, null);
    }

    public Settings settings() {
        return settings;
    }

    public AnnotationConfigApplicationContext context() {
        return context;
    }

    public <T> T get(Class<T> type) {
        return context.getBean(type);
    }

    public Player player(String name) {
        return get(Players.class).findOrRegister(name);
    }

    /** A null seed makes a ranked game. */
    public Game<RaceState, RaceCommand, RaceEvent> race(Player player, String names, int rounds, String seed) {
        return start(player, RaceRules.LATEST, new StartRace(RaceEntry.names(names), rounds, false), seed);
    }

    public Game<RaceState, RaceCommand, RaceEvent> steppedRace(Player player, String names, int rounds, String seed) {
        return start(player, RaceRules.LATEST, new StartRace(RaceEntry.names(names), rounds, true), seed);
    }

    public Game<RaceState, RaceCommand, RaceEvent> advance(Player player, long game, int rounds) {
        return get(Play.class).act(player, RaceRules.LATEST, game, state -> new AdvanceRace(rounds), Guard.NONE);
    }

    public Game<CalculationState, Calculate, CalculationEvent> add(Player player, String input) {
        return start(player, CalculatorRules.LATEST, new Calculate(input), null);
    }

    public Game<AdventureState, AdventureCommand, AdventureEvent> adventure(Player player, String place, String seed) {
        return start(
                player, PokemonRules.V1, Choices.adventure(CurrentCatalogue.get(), "bulbasaur", "cannon", place), seed);
    }

    public Game<AdventureState, AdventureCommand, AdventureEvent> attack(Player player, long game) {
        return get(Play.class).act(player, PokemonRules.V1, game, state -> new Attack(), Guard.NONE);
    }

    public Game<AdventureState, AdventureCommand, AdventureEvent> attackToTheEnd(Player player, long game) {
        var played = attack(player, game);
        return played.state().isOver() ? played : attackToTheEnd(player, game);
    }

    /** Changes rows behind the application's back, and returns how many. */
    public int sql(String statement, Object... parameters) {
        get(Follower.class).catchUp();
        return get(Store.class).write(tx -> tx.sql().update(statement, parameters));
    }

    public List<Map<String, Object>> query(String statement, Object... parameters) {
        return get(Follower.class).read(tx -> tx.sql().queryForList(statement, parameters));
    }

    public long count(String table) {
        return get(Follower.class).read(tx -> tx.sql().queryForObject("SELECT COUNT(*) FROM " + table, Long.class));
    }

    public Report verifyAll() {
        return get(Verifier.class).verifyAll(Meter.SILENT);
    }

    @Override
    public void close() {
        context.close();
    }

    private <S extends GameState, C, E> Game<S, C, E> start(
            Player player, Rules<S, C, E> rules, C command, String seed) {
        return get(Play.class).start(player, rules, command, Seed.chosenOrRandom(seed), Guard.NONE);
    }
}
