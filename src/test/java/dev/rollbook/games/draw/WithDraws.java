package dev.rollbook.games.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Lists;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawPhase;
import dev.rollbook.play.matches.Timekeeper;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.BeaconRelay;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A store whose clock stands five minutes before a real round of drand, and a relay of its own on that clock. */
abstract class WithDraws {

    static final long ROUND = BeaconRelay.ROUND;
    static final Instant ROUND_TIME = BeaconRelay.timeOf(ROUND);
    static final String SIGNATURE = BeaconRelay.signatureOf(ROUND);
    static final String ROLLED = "3 1 6 6 2 5 4 1 1 3 2 2 6 4 5 1 3 6 2 4";

    @TempDir
    Path folder;

    Settings settings;
    TestStore store;
    TestShell shell;
    TestClock clock;
    BeaconRelay relay;

    /** What the relay goes by, whatever the server's clock says. */
    final TestClock world = new TestClock();

    @BeforeEach
    void open() {
        relay = new BeaconRelay(world);
        settings = TestStore.settingsFor(folder.resolve("home"));
        start(ROUND_TIME.minusSeconds(300));
        store.player("ash");
        run("player", "use", "ash");
    }

    @AfterEach
    void close() {
        store.close();
        relay.close();
    }

    void start(Instant time) {
        store = node();
        shell = TestShell.english(store);
        clock = store.get(TestClock.class);
        setTime(time);
    }

    TestStore node() {
        TestStore node = new TestStore(settings, settings.backend(), TestClock.class);
        relay.serving(node);
        return node;
    }

    void setTime(Instant time) {
        clock.set(time);
        world.set(time);
    }

    Output run(String... arguments) {
        return shell.run(arguments).succeeded();
    }

    void openDraw(String... more) {
        run(Lists.join(
                        List.of(
                                "draw",
                                "new",
                                "title=Raffle",
                                "prizes=Bike,Mug",
                                "alternates=1",
                                "entrants=Ann,Bo,민준,Dee,Eve"),
                        List.of(more))
                .toArray(String[]::new));
    }

    /** Returns the code. */
    String seal() {
        return run("draw", "seal", "--json").json().get("code").asString();
    }

    JsonNode drawn() {
        setTime(ROUND_TIME);
        JsonNode draw = run("draw", "show", "--json").json();
        assertThat(draw.get("phase").asString()).isEqualTo("drawn");
        return draw;
    }

    Draw state() {
        return store.get(StoredDraws.class).get(1).state();
    }

    void keepTimeUntil(DrawPhase phase, TestStore... nodes) {
        Waits.until("the draw is " + phase, () -> {
            Stream.of(nodes).forEach(node -> node.get(Timekeeper.class).tick());
            return state().phase() == phase;
        });
    }

    String file(String name) {
        return folder.resolve(name).toString();
    }

    String export() {
        run("export", "last", "--file", file("draw.jsonl"), "--force");
        return file("draw.jsonl");
    }
}
