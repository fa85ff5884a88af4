package dev.rollbook.games.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.draw.rules.DrawPhase;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.games.draw.rules.Quicknet;
import dev.rollbook.play.matches.Timekeeper;
import dev.rollbook.testing.BeaconRelay;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Postgres;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("journal")
class BeaconTest extends WithDraws {

    private static final Map<String, BeaconRelay.Answerer> BAD_RELAYS = Map.of(
            "down", exchange -> BeaconRelay.send(exchange, 503, ""),
            "silent", exchange -> new CountDownLatch(1).await(),
            "stalling",
                    exchange -> {
                        exchange.sendResponseHeaders(200, 0);
                        exchange.getResponseBody().write('{');
                        exchange.getResponseBody().flush();
                        new CountDownLatch(1).await();
                    },
            "lying",
                    exchange -> BeaconRelay.send(
                            exchange,
                            200,
                            "{\"round\":%d,\"signature\":\"%s\"}".formatted(ROUND, BeaconRelay.signatureOf(1000))),
            "mistyped", exchange -> BeaconRelay.send(exchange, 200, "{\"signature\":[1]}"),
            "a portal", exchange -> BeaconRelay.send(exchange, 200, "<html>Sign in to the Wi-Fi"),
            "endless",
                    exchange -> {
                        exchange.sendResponseHeaders(200, 0);
                        while (!Thread.interrupted()) {
                            exchange.getResponseBody().write(" ".repeat(1 << 16).getBytes(UTF_8));
                        }
                    });

    @Test
    void aBadRelayDelaysADrawAndNeverChangesIt() {
        openDraw();
        seal();
        List<Integer> picks = DrawRules.drawn(state(), SIGNATURE).picks();
        setTime(ROUND_TIME);
        BeaconRelays relays = store.get(BeaconRelays.class);

        try (BeaconRelay bad = new BeaconRelay(world)) {
            BAD_RELAYS.forEach((kind, how) -> {
                bad.misbehave(how);
                BeaconRelay.use(store, bad.url());
                assertThat(relays.signatureOf(ROUND, Duration.ofMillis(300)))
                        .as(kind)
                        .isEmpty();
                BeaconRelay.use(store, bad.url() + ", " + relay.url() + "/");
                assertThat(relays.signatureOf(ROUND, Duration.ofMinutes(1)))
                        .as(kind)
                        .contains(SIGNATURE);
            });
        }

        relay.serving(store).misbehave(BAD_RELAYS.get("lying"));
        int asked = relay.requests();
        Waits.until("it has asked three times", () -> {
            store.get(Timekeeper.class).tick();
            return relay.requests() >= asked + 3;
        });
        assertThat(run("draw", "show").err()).contains("no relay has given it");
        relay.mend();
        keepTimeUntil(DrawPhase.DRAWN, store);
        assertThat(state().picks()).isEqualTo(picks);
    }

    @Test
    void aRelayCannotSendTheServerElsewhere() {
        try (BeaconRelay elsewhere = new BeaconRelay(world)) {
            relay.misbehave(exchange -> {
                exchange.getResponseHeaders().add("Location", elsewhere.url() + exchange.getRequestURI());
                BeaconRelay.send(exchange, 302, "");
            });
            assertThat(store.get(BeaconRelays.class).anyAnswers()).isFalse();
            assertThat(elsewhere.requests()).isZero();
        }
    }

    @Test
    void aDrawThatWasDueWhileTheServerWasDownIsDrawnAtItsStart() {
        openDraw();
        String code = seal();
        store.close();

        start(ROUND_TIME.plus(Duration.ofDays(2)));
        keepTimeUntil(DrawPhase.DRAWN, store);

        assertThat(state().result().value()).isEqualTo(SIGNATURE);
        run("verify", "1", "--code", code);
    }

    @Test
    void aListThatClosedWhileTheServerWasDownIsSealedWithALaterRound() {
        openDraw("closesAt=" + ROUND_TIME.minusSeconds(120), "drawAt=" + ROUND_TIME);
        store.close();

        start(ROUND_TIME.plusSeconds(3600));
        keepTimeUntil(DrawPhase.SEALED, store);

        assertThat(Quicknet.timeOf(state().round().orElseThrow())).isEqualTo(ROUND_TIME.plusSeconds(3720));
    }

    @Test
    @Tag("postgres")
    void twoNodesSealAndDrawItOnce() {
        store.close();
        settings = Postgres.newDatabase(folder.resolve("shared"));
        start(ROUND_TIME.minus(Duration.ofDays(5)));
        Instant closing = ROUND_TIME.minusSeconds(3600);
        run("player", "use", "ash");
        openDraw("closesAt=" + closing);

        try (TestStore other = node()) {
            other.get(TestClock.class).set(clock.instant());
            Stream.of(store, other)
                    .map(node -> CompletableFuture.runAsync(
                            () -> IntStream.range(0, 10)
                                    .forEach(n -> node.get(Draws.class).enter(1, "Guest " + n, "%032x".formatted(n))),
                            work -> new Thread(work).start()))
                    .toList()
                    .forEach(CompletableFuture::join);
            for (Instant time : List.of(closing, ROUND_TIME)) {
                setTime(time);
                other.get(TestClock.class).set(time);
                keepTimeUntil(time.equals(closing) ? DrawPhase.SEALED : DrawPhase.DRAWN, store, other);
            }
            assertThat(other.get(StoredDraws.class).get(1).state()).isEqualTo(state());
        }

        assertThat(state().entrants().count()).isEqualTo(15);
        assertThat(store.query("SELECT type FROM commands WHERE type IN ('Seal', 'Settle')"))
                .hasSize(2);
        assertThat(store.verifyAll().passed()).isTrue();
    }

    @Test
    void aStoreOrProcessOfATestKnowsNoRelayUnlessItIsGivenOne() {
        try (TestStore plain = TestStore.with(TestStore.h2(folder.resolve("plain")))) {
            assertThat(plain.context().getEnvironment().getProperty(BeaconRelays.VARIABLE))
                    .isEqualTo("none");
        }
        assertThat(Jar.in(folder).process().environment()).containsEntry(BeaconRelays.VARIABLE, "none");
    }
}
