package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.store.H2Backend;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MonitoringTest {
    private static final String METRICS = "/actuator/prometheus";

    private final Site site = Site.shared();

    @Test
    void aServerWithoutRoomOrWithoutItsDatabaseIsAliveAndNotReady(@TempDir Path home) {
        AtomicLong free = new AtomicLong(1L << 40);
        try (TestStore store = new TestStore(TestStore.h2(home), new H2Backend(home, H2Backend.SETTINGS, free::get))) {
            Http anyone = new Site(store, Site.NO_LIMITS).stranger;
            free.set(20 << 20);
            assertThat(anyone.get("/actuator/health/readiness").status()).isEqualTo(503);
            assertThat(anyone.get("/health").status()).isEqualTo(503);
            free.set(1L << 40);
            assertThat(anyone.get("/actuator/health/readiness").at("/status")).isEqualTo("UP");

            store.get(Store.class).close();

            assertThat(anyone.get("/actuator/health/readiness").status()).isEqualTo(503);
            assertThat(anyone.get("/actuator/health/liveness").at("/status")).isEqualTo("UP");
            assertThat(anyone.get("/health").status()).isEqualTo(503);
        }
    }

    @Test
    void onlyTheOperatorReadsMetricsAndThereIsNoOtherEndpoint() {
        assertThat(site.stranger.get(METRICS).problem()).isEqualTo("401 auth.required");
        assertThat(site.member().http().get(METRICS).problem()).isEqualTo("403 auth.operator-only");
        assertThat(site.operator.get("/actuator/env").status()).isEqualTo(404);
        assertThat(site.operator.get("/actuator/heapdump").status()).isEqualTo(404);
        assertThat(site.stranger.get("/actuator/health").body()).doesNotContain("database");
    }

    @Test
    void metricsCountCommandsAndRefusals() {
        String commands = "rollbook_commands_total{game=\"calculator\"}";
        String timed = "rollbook_command_duration_seconds_count{game=\"calculator\"}";
        String refusals = "rollbook_refusals_total{code=\"game.unknown\"}";
        double[] before = {value(commands), value(timed), value(refusals)};

        play();

        // A request is counted just after its answer has gone.
        Waits.until("both are counted", () -> value(timed) > before[1] && value(refusals) > before[2]);
        assertThat(value(commands)).isEqualTo(before[0] + 1);
        assertThat(value("rollbook_store_size_bytes")).isPositive();
        assertThat(site.operator.get(METRICS).body())
                .contains("\nrollbook_commit_queue ", "\nrollbook_streams ", "route=\"/api/v1/games/{game}\"");
    }

    @Test
    void theRefusalsThatAreAlertedOnAreCountedFromZero() {
        assertThat(site.operator.get(METRICS).body())
                .contains("refusals_total{code=\"server.failed\"} ", "refusals_total{code=\"storage.in-doubt\"} 0");
    }

    @Test
    @Tag("tools")
    void prometheusFindsNoFaultInThem() {
        play();

        var checked = Jar.finish(
                new ProcessBuilder("promtool", "check", "metrics"),
                site.operator.get(METRICS).body());

        assertThat(checked.succeeded().err()).isEmpty();
    }

    private void play() {
        Http player = site.member().http();
        player.post("/api/v1/calculations", "{'input':'1,2'}").game();
        player.get("/api/v1/games/999999999");
    }

    private double value(String series) {
        return site.operator
                .get(METRICS)
                .body()
                .lines()
                .filter(line -> line.startsWith(series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length() + 1)))
                .sum();
    }
}
