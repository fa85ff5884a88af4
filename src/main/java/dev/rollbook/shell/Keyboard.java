package dev.rollbook.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rollbook.store.Settings;
import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jline.keymap.KeyMap;
import org.jline.reader.Completer;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Lines of input: edited with JLine at a terminal, and else read as they come. Empty means that the input ended. */
@Component
public final class Keyboard implements AutoCloseable {

    private final Surroundings surroundings;
    private final Settings settings;
    private final Interruptions interruptions;
    private @Nullable Terminal terminal;
    private @Nullable LineReader commands;

    Keyboard(Surroundings surroundings, Settings settings, Interruptions interruptions) {
        this.surroundings = surroundings;
        this.settings = settings;
        this.interruptions = interruptions;
    }

    /** A command, with history and completion. */
    Optional<String> readCommand(String prompt, Completer completer) {
        if (!surroundings.terminal()) {
            return readPlainly(prompt.replace("%%", "%"));
        }
        if (commands == null) {
            commands = reader(LineReaderBuilder.builder()
                    .completer(completer)
                    .variable(LineReader.HISTORY_FILE, settings.home().resolve("history")));
        }
        return edit(commands, prompt);
    }

    /** An answer, or a line of a script. Answers stay out of the history. */
    Optional<String> readLine() {
        if (surroundings.terminal()) {
            return edit(reader(LineReaderBuilder.builder()), "> ");
        }
        return surroundings.isInteractive() ? readPlainly("> ") : readPiped();
    }

    private Optional<String> readPlainly(String prompt) {
        surroundings.out().print(prompt);
        surroundings.out().flush();
        Optional<String> line = readPiped();
        if (line.isEmpty()) {
            interruptions.leave();
        }
        return line;
    }

    private Optional<String> readPiped() {
        return interruptions.whileAwaitingInput(() -> {
            try {
                // Some editors start a file with a byte order mark.
                return Optional.ofNullable(surroundings.in().readLine()).map(line -> line.replaceFirst("^\uFEFF", ""));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** The columns that a table may fill. */
    int width() {
        return terminal == null || terminal.getWidth() < 20 ? Integer.MAX_VALUE : terminal.getWidth();
    }

    public void clearScreen() {
        if (surroundings.terminal()) {
            terminal().puts(InfoCmp.Capability.clear_screen);
            terminal().flush();
        }
    }

    @Override
    public void close() throws IOException {
        if (terminal != null) {
            terminal.close();
        }
    }

    private Optional<String> edit(LineReader reader, String prompt) {
        // Ctrl-C is read as a key: as a signal it would also reach a parent such as Maven, which would end the shell.
        Attributes usual = terminal().getAttributes();
        Attributes editing = new Attributes(usual);
        editing.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal().setAttributes(editing);
        try {
            return Optional.of(interruptions.whileAwaitingInput(() -> reader.readLine(prompt)));
        } catch (UserInterruptException e) {
            throw new Cancelled();
        } catch (EndOfFileException | IOError e) {
            interruptions.leave();
            return Optional.empty();
        } finally {
            terminal().setAttributes(usual);
        }
    }

    private LineReader reader(LineReaderBuilder builder) {
        // A backslash and an exclamation mark are ordinary characters here.
        LineReader reader = builder.terminal(terminal())
                .parser(new DefaultParser().escapeChars(null))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .build();
        Widget cancel = () -> {
            throw new UserInterruptException("");
        };
        // Bound by name, since a list of completions swallows any other kind of key.
        reader.getWidgets().put("cancel", cancel);
        requireNonNull(reader.getKeyMaps().get(LineReader.MAIN)).bind(new Reference("cancel"), KeyMap.ctrl('C'));
        return reader;
    }

    private Terminal terminal() {
        if (terminal == null) {
            try {
                terminal = TerminalBuilder.builder()
                        .system(true)
                        .encoding(UTF_8)
                        .dumb(true)
                        .build();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            terminal.handle(Terminal.Signal.INT, signal -> interruptions.onCtrlC());
        }
        return terminal;
    }
}
