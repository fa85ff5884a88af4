package dev.rollbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;

/** A process of the product, with its input held open and its output collected as it comes. */
public final class Running implements AutoCloseable {

    private final Process process;
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final Thread collector;

    public Running(ProcessBuilder builder) {
        try {
            process = builder.redirectErrorStream(true).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        collector = new Thread(() -> process.inputReader(UTF_8).lines().forEach(lines::add));
        collector.start();
    }

    public void type(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Types a command, and returns all that it printed. */
    public String ask(String line) {
        int start = lines.size();
        type(line);
        type("lang --json");
        await(
                "it answers " + line,
                () -> lines.stream().skip(start).anyMatch(text -> text.startsWith("{\"language\"")));
        return String.join("\n", List.copyOf(lines).subList(start, lines.size() - 1));
    }

    public void await(String what, BooleanSupplier condition) {
        Waits.until(what, () -> {
            boolean alive = collector.isAlive();
            if (condition.getAsBoolean()) {
                return true;
            }
            assertThat(alive)
                    .as(() -> "It ended before " + what + ":\n" + output())
                    .isTrue();
            return false;
        });
    }

    public String output() {
        return String.join("\n", lines);
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public long pid() {
        return process.pid();
    }

    public void signal(String name) {
        Jar.finish(new ProcessBuilder("sh", "-c", "kill -s " + name + " " + pid()), "")
                .succeeded();
    }

    public int exitCode() {
        Waits.until("it ends", () -> !collector.isAlive());
        return process.onExit().join().exitValue();
    }

    /** SIGKILL. What it had printed is still collected. */
    public void kill() {
        process.toHandle().destroyForcibly();
        exitCode();
    }

    @Override
    public void close() {
        kill();
    }
}
