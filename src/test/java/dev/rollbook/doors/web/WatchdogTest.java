package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Waits;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WatchdogTest {
    private final AtomicInteger exits = new AtomicInteger();

    @Test
    void itFindsTomcatsAcceptorAndPoller() {
        assertThat(Site.shared().server.vitalThreads()).hasSize(2).allMatch(Thread::isAlive);
    }

    @Test
    void aVitalThreadThatHasDiedEndsTheProcess() {
        try (Watchdog watchdog = new Watchdog(List.of(new Thread("acceptor")), exits::incrementAndGet)) {
            Waits.until("it exits", () -> exits.get() == 1);
        }
    }

    @Test
    void anyThreadThatDiesForWantOfMemoryDoesAndAnotherFaultDoesNot() {
        try (Watchdog watchdog = new Watchdog(List.of(), exits::incrementAndGet)) {
            watchdog.died(Thread.currentThread(), new IllegalStateException());
            assertThat(exits).hasValue(0);

            watchdog.died(Thread.currentThread(), new OutOfMemoryError());
            assertThat(exits).hasValue(1);
        }
    }
}
