package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Interruptions;
import dev.rollbook.doors.shell.Servers;
import dev.rollbook.doors.shell.TerminalBeans;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.shell.core.command.annotation.Command;

/** Terminals on one data folder, through the real socket. They share a store that stays open, to be quick. */
abstract class WithTerminals {

    /** Commands whose timing a test decides. */
    public static final class Slow implements CommandGroup, AutoCloseable {

        static final AtomicInteger BEGUN = new AtomicInteger();
        static final AtomicInteger ENDED = new AtomicInteger();
        static final AtomicInteger LISTENING = new AtomicInteger();
        static volatile boolean released;

        private final Console console;
        private final Interruptions interruptions;
        private final Servers servers;
        private int listening;

        Slow(Console console, Interruptions interruptions, Servers servers) {
            this.console = console;
            this.interruptions = interruptions;
            this.servers = servers;
        }

        @Command(name = "hold", help = "hold")
        public void hold() {
            console.say(List.of("holding " + BEGUN.incrementAndGet()));
            try {
                while (!released) {
                    interruptions.check();
                    Waits.pause(5);
                }
            } finally {
                ENDED.incrementAndGet();
            }
            console.say(List.of("released"));
        }

        /** As {@code web} does. */
        @Command(name = "beside", help = "beside")
        public void beside() {
            listening++;
            LISTENING.incrementAndGet();
            servers.keepRunning();
            console.say(List.of("listening " + BEGUN.incrementAndGet()));
        }

        /** As {@code serve} does. */
        @Command(name = "alone", help = "alone")
        public void alone() {
            console.say(List.of("listening " + BEGUN.incrementAndGet()));
            interruptions.awaitStop();
        }

        @Override
        public void close() {
            LISTENING.addAndGet(-listening);
        }
    }

    static TestStore store;
    static TestShell alone;
    static Settings settings;

    @BeforeAll
    static void open(@TempDir Path home) {
        settings = TestStore.h2(home);
        store = TestStore.with(settings);
        alone = TestShell.english(store);
    }

    @AfterAll
    static void close() {
        store.close();
    }

    @BeforeEach
    void reset() {
        alone.run("player", "use", "ash").succeeded();
        Slow.BEGUN.set(0);
        Slow.ENDED.set(0);
        Slow.released = false;
    }

    static Terminal terminal(String... arguments) {
        return new Terminal(settings, WithTerminals::start, Place.HERE, "en", null, arguments);
    }

    static ConfigurableApplicationContext start(TerminalBeans beans) {
        return alone.start(context -> {
            beans.registerIn(context);
            context.registerBean(Slow.class);
        });
    }
}
