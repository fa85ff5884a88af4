package dev.rollbook.doors.shell.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Waits;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** What a process of Rollbook does, on a thread, with its input held open. */
final class Terminal {

    final StringWriter out = new StringWriter();
    final StringWriter err = new StringWriter();
    final Relay relay;

    private final Pipe input;
    private final CompletableFuture<Integer> code = new CompletableFuture<>();
    private final CompletableFuture<Void> ready = new CompletableFuture<>();
    private volatile boolean startedSpring;

    /** @param stdout null for one that is collected */
    Terminal(
            Settings settings,
            Relay.Starter starter,
            Place where,
            String language,
            Writer stdout,
            String... arguments) {
        try {
            input = Pipe.open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Surroundings surroundings = where.surroundings(
                List.of(arguments),
                language,
                Channels.newReader(input.source(), UTF_8),
                stdout == null ? out : stdout,
                err);
        relay = new Relay(settings, surroundings, beans -> {
            startedSpring = true;
            return starter.start(beans);
        });
        Thread thread = new Thread(() -> code.complete(relay.run(() -> ready.complete(null))));
        thread.setUncaughtExceptionHandler((failed, thrown) -> code.completeExceptionally(thrown));
        thread.setDaemon(true);
        thread.start();
    }

    Terminal ready() {
        Waits.until("it is ready", () -> ready.isDone() || code.isDone());
        return this;
    }

    Terminal type(String... lines) {
        try {
            for (String line : lines) {
                input.sink().write(ByteBuffer.wrap((line + "\n").getBytes(UTF_8)));
            }
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Terminal shows(String text) {
        Waits.until("it shows " + text, () -> code.isDone() | (out + "" + err).contains(text));
        assertThat(out + "" + err).contains(text);
        return this;
    }

    boolean startedSpring() {
        return startedSpring;
    }

    boolean hasEnded() {
        return code.isDone();
    }

    /** Ends the input, and waits for the exit. */
    Output finish() {
        try {
            input.sink().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int exit = code.orTimeout(2, TimeUnit.MINUTES).join();
        String errors = err.toString().replaceFirst("Waiting for commands.*\\R", "");
        return new Output(exit, out.toString().replace("\r\n", "\n"), errors.replace("\r\n", "\n"));
    }
}
