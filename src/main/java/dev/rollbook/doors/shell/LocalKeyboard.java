package dev.rollbook.doors.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rollbook.record.store.DataFolder;
import dev.rollbook.record.store.Settings;
import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jline.builtins.Completers;
import org.jline.keymap.KeyMap;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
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

/** This process's input: edited with JLine at a terminal, and else read as it comes. */
@PerTerminal
@Component("keyboard")
public final class LocalKeyboard implements Keyboard, AutoCloseable {

    private final Surroundings surroundings;
    private final Settings settings;
    private final Interruptions interruptions;
    private volatile @Nullable Terminal terminal;
    private @Nullable LineReader commands;

    public LocalKeyboard(Surroundings surroundings, Settings settings, Interruptions interruptions) {
        this.surroundings = surroundings;
        this.settings = settings;
        this.interruptions = interruptions;
    }

    /** A command, with history and completion. */
    Optional<String> readCommand(String prompt, Session session) {
        if (!surroundings.terminal()) {
            return readPlainly(prompt.replace("%%", "%"));
        }
        if (commands == null) {
            commands = reader(LineReaderBuilder.builder()
                    .completer(new Completing(session))
                    .variable(LineReader.HISTORY_FILE, privateHistory()));
        }
        return edit(commands, prompt);
    }

    /** Answers stay out of the history. */
    @Override
    public Optional<String> readLine() {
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

    /** Ends the wait for an answer that nobody wants any more, as Ctrl-C would. Only a terminal's can be ended. */
    public void abandonQuestion() {
        Terminal open = terminal;
        if (open != null) {
            open.raise(Terminal.Signal.INT);
        }
    }

    @Override
    public int width() {
        return terminal == null || terminal.getWidth() < 20 ? Integer.MAX_VALUE : terminal.getWidth();
    }

    @Override
    public void clearScreen() {
        if (surroundings.terminal()) {
            terminal().puts(InfoCmp.Capability.clear_screen);
            terminal().flush();
        }
    }

    @Override
    public void close() {
        Terminal open = terminal;
        terminal = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException expected) {
            // The terminal is gone, so there is nothing to give back to it.
        }
    }

    private Path privateHistory() {
        Path history = settings.home().resolve("history");
        try {
            DataFolder.createPrivateFile(history);
        } catch (IOException expected) {
            // JLine cannot write it either, and keeps the history in memory.
        }
        return history;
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

    /** File names are completed here, in this terminal's directory, and all else by the session. */
    private record Completing(Session session) implements Completer {

        @Override
        public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
            List<String> before = line.words().subList(0, line.wordIndex());
            if (!before.isEmpty() && before.get(before.size() - 1).equals("--file")) {
                new Completers.FileNameCompleter().complete(reader, line, candidates);
            } else {
                candidates.addAll(session.complete(before, line.word()));
            }
        }
    }
}
