package dev.rollbook.doors.web;

import dev.rollbook.doors.text.Language;
import dev.rollbook.games.race.rules.RaceCommand;
import dev.rollbook.games.race.rules.RaceEvent;
import dev.rollbook.games.race.rules.RaceEvent.RoundPlayed;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.members.Actor;
import dev.rollbook.members.TestTokens;
import dev.rollbook.members.TokenLimits;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** A web server on a store of its own. Most tests share one, and keep apart by each having their own players. */
final class Site implements AutoCloseable {
    static final Map<String, String> NO_LIMITS =
            Map.of("ROLLBOOK_RATE_LIMIT", "0", "ROLLBOOK_REGISTRATION_LIMIT", "0", "ROLLBOOK_WORK_LIMIT", "0");

    private static final AtomicInteger NAMES = new AtomicInteger();
    private static Site shared;

    /** A player, and a client with their token. */
    record Member(Player player, String token, Http http) {}

    final TestStore store;
    final WebServer server;
    final Http stranger;
    final String operatorToken;
    final Http operator;

    Site(TestStore store, Map<String, String> environment) {
        this.store = store;
        // A backup behind the test would add to the admin record.
        Map<String, String> given = new HashMap<>(environment);
        given.putIfAbsent("ROLLBOOK_BACKUP_EVERY", "off");
        server = WebServer.start(store.context(), WebSettings.from(given, WebSettings.LOOPBACK, 0, Language.EN));
        stranger = new Http(URI.create("http://127.0.0.1:" + server.port()));
        operatorToken = store.get(Tokens.class)
                .issueToOperator(Actor.inShell(), "olga", TokenLimits.UNLIMITED, null)
                .secret();
        operator = stranger.as(operatorToken);
    }

    static synchronized Site shared() {
        if (shared == null) {
            try {
                shared = new Site(
                        TestStore.in(Files.createTempDirectory(Path.of("target"), "site")
                                .toAbsolutePath()),
                        NO_LIMITS);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Runtime.getRuntime().addShutdownHook(new Thread(shared.store::close));
        }
        return shared;
    }

    /** Another server on the same store. */
    Site beside(Map<String, String> environment) {
        return new Site(store, environment);
    }

    Member member() {
        return member("player");
    }

    Member member(String prefix) {
        Tokens.Registration done = TestTokens.register(store, prefix + NAMES.incrementAndGet());
        String token = done.issued().secret();
        return new Member(done.player(), token, stranger.as(token));
    }

    /** A client that is signed in as a browser is, and sends no CSRF token. */
    Http withCookie(String role, String token) {
        return stranger.with("Cookie", "rollbook_" + role + "=" + token);
    }

    URI link(Player player) {
        return server.signInLink(store.get(Tokens.class).issueLink(Actor.inShell(), player), Language.EN);
    }

    /** An edited roll, which closing puts right. {@code finding} is how an audit should word it. */
    record Forgery(String finding, Runnable undo) implements AutoCloseable {
        @Override
        public void close() {
            undo.run();
        }
    }

    Forgery forgeFirstRoll(Game<RaceState, RaceCommand, RaceEvent> race) {
        List<String> cars = race.state().track().names();
        StoredEvent round = race.stored().events().get(cars.size() + 1);
        int roll = ((RoundPlayed) race.events().get(cars.size() + 1)).rolls().get(0);
        int forged = (roll + 1) % 10;
        String update = "UPDATE events SET payload = ? WHERE game_id = ? AND version = ?";
        String payload = round.payload().replace("\"rolls\":[" + roll, "\"rolls\":[" + forged);
        store.sql(update, payload, race.number(), round.version());
        return new Forgery(
                "round 1, " + cars.get(0) + ": stored " + forged + ", the seed gives " + roll,
                () -> store.sql(update, round.payload(), race.number(), round.version()));
    }

    @Override
    public void close() {
        server.close();
    }
}
