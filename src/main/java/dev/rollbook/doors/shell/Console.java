package dev.rollbook.doors.shell;

import dev.rollbook.doors.text.Csv;
import dev.rollbook.doors.text.Direction;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Printable;
import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.play.commands.Meter;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where words go: results to standard output, and everything else to standard error. */
@PerTerminal
public final class Console {

    record Refusal(String code, String message) {}

    private static final String LANGUAGE = "lang";
    private static final int BAR_CELLS = 30;
    static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private final Surroundings surroundings;
    private final ShellFile file;
    private final Interruptions interruptions;
    private final Keyboard keyboard;
    private final Palette palette;
    private volatile Language language;
    private volatile boolean json;
    private volatile boolean csv;
    private volatile boolean pipeClosed;
    private ExitCode outcome = ExitCode.DONE;
    private boolean progressShown;

    Console(Surroundings surroundings, ShellFile file, Interruptions interruptions, Keyboard keyboard) {
        this.surroundings = surroundings;
        this.file = file;
        this.interruptions = interruptions;
        this.keyboard = keyboard;
        this.palette = Palette.of(surroundings);
        this.language = surroundings.language(file.get(LANGUAGE));
    }

    void noteUnknownLanguage() {
        surroundings
                .variable("ROLLBOOK_LANG")
                .filter(tag -> Language.of(tag).isEmpty())
                .ifPresent(tag -> notice("lang.unknown", Characters.excerpt(tag)));
    }

    public Language language() {
        return language;
    }

    public void rememberLanguage(Language chosen) {
        file.set(Map.of(LANGUAGE, chosen.id()));
        language = chosen;
    }

    /** Takes up the language that this terminal had in another process. */
    void speak(Language chosen) {
        language = chosen;
    }

    public String text(String key, Object... values) {
        return language.text(key, values);
    }

    public ZoneId zone() {
        return surroundings.zone();
    }

    public String time(@Nullable Instant time) {
        return time == null ? "" : TIME.format(time.atZone(zone()));
    }

    /** The key names the headings, with commas between. With {@code .empty}, it names the sentence for no rows. */
    public <T> PrintedTable table(String key, List<T> things, Function<T, List<Object>> cells) {
        List<String> headings = List.of(text(key).split(",", -1));
        return new PrintedTable(headings, things.stream().map(cells).toList(), text(key + ".empty"), width());
    }

    public int width() {
        return keyboard.width();
    }

    /** A command's result, as one line of JSON under {@code --json}, and else as text. */
    public void result(Object view, List<String> lines) {
        if (json) {
            print(surroundings.out(), List.of(Json.MAPPER.writeValueAsString(view)), line -> line);
        } else if (csv) {
            throw new UsageError("usage.csv-no-table");
        } else {
            say(lines);
        }
    }

    /** The same, for a result whose text is one message. */
    public void result(Object view, String key, Object... values) {
        result(view, List.of(text(key, values)));
    }

    /** The same, for a result that is one table. Its command gets CSV by declaring {@link Syntax#csv}. */
    public void result(Object view, PrintedTable table) {
        if (csv) {
            printCsv(table);
        } else {
            result(view, json ? List.of() : table.lines());
        }
    }

    /** The same, for a list with a row for each thing. */
    public <T> void list(String key, List<T> things, Function<T, List<Object>> cells) {
        result(things, table(key, things, cells));
    }

    /** Text that comes before the result, such as a question. Under {@code --json} and {@code --csv} it keeps out of the way. */
    public void say(List<String> lines) {
        print(json || csv ? surroundings.err() : surroundings.out(), lines, palette::game);
    }

    public void notice(String key, Object... values) {
        if (!pipeClosed) {
            print(surroundings.err(), List.of(text(key, values)), palette::quiet);
        }
    }

    public void notice(Reason reason) {
        notice(reason.code(), reason.details().toArray());
    }

    /** What to type next. Only a person needs it. */
    public void hint(String key, Object... values) {
        if (showsHints()) {
            print(surroundings.err(), List.of(text(key, values)), palette::hint);
        }
    }

    /** Reports a fault that the command gets over, as by asking again. */
    public void error(String message, String... more) {
        print(surroundings.err(), Lists.join(List.of("[ERROR] " + message), List.of(more)), palette::error);
    }

    /** Reports a fault that decides the command's exit code. */
    public void fail(ExitCode code, String message) {
        refuse(code, code.name().toLowerCase(Locale.ROOT).replace('_', '-'), message);
    }

    /** The same, with the code by which a script tells this fault from others under {@code --json}. */
    public void refuse(ExitCode exit, String code, String message, String... more) {
        error(message, more);
        if (json) {
            Refusal refusal = new Refusal(code, String.join(" ", Lists.join(List.of(message), List.of(more))));
            print(surroundings.err(), List.of(Json.MAPPER.writeValueAsString(refusal)), line -> line);
        }
        outcome = exit;
    }

    /** Shows how far long work has got, until anything else is printed, and lets Ctrl-C cancel it anywhere. */
    public Meter progress(String labelKey) {
        String label = text(labelKey);
        AtomicInteger shown = new AtomicInteger(-1);
        return (done, total) -> {
            interruptions.check();
            int percent = (int) Math.min(100, 100 * done / Math.max(1, total));
            if (surroundings.terminal() && shown.getAndAccumulate(percent, Math::max) < percent) {
                int full = percent * BAR_CELLS / 100;
                showBar(label + " " + "█".repeat(full) + "░".repeat(BAR_CELLS - full) + " " + percent + "%");
            }
        };
    }

    public boolean showsHints() {
        return surroundings.hasPerson() && !json && !pipeClosed;
    }

    public boolean isJson() {
        return json;
    }

    public boolean isCsv() {
        return csv;
    }

    void useCsv(boolean wanted) {
        csv = wanted;
    }

    Palette palette() {
        return palette;
    }

    void beginCommand() {
        json = false;
        csv = false;
        outcome = ExitCode.DONE;
    }

    void refuse(Failure failure, String message, String... more) {
        // At the prompt, cancelling is what the person asked for, and no error.
        if (failure instanceof Cancelled && surroundings.isInteractive()) {
            notice("cancelled.at-prompt");
            outcome = ExitCode.CANCELLED;
        } else {
            refuse(ExitCode.of(failure), failure.reason().code(), message, more);
        }
    }

    /** Reports a fault that came from no command, such as the end of the process that was running one. */
    public ExitCode report(Failure failure, List<String> typed) {
        beginCommand();
        chooseFormat(typed);
        refuse(failure, language.text(failure.reason()));
        return outcome;
    }

    /** A first look, so that a line that cannot even be split into words is refused in JSON too. */
    void chooseFormat(List<String> typed) {
        json = typed.stream().takeWhile(word -> !word.equals("--")).anyMatch("--json"::equals);
    }

    void useJson(boolean wanted) {
        json = wanted;
    }

    ExitCode outcome() {
        return pipeClosed && outcome == ExitCode.DONE ? ExitCode.PIPE_CLOSED : outcome;
    }

    boolean isPipeClosed() {
        return pipeClosed;
    }

    private synchronized void showBar(String bar) {
        surroundings.err().print("\r" + bar);
        surroundings.err().flush();
        progressShown = true;
    }

    synchronized void clearProgress() {
        if (progressShown) {
            surroundings.err().print("\r\u001B[K");
            surroundings.err().flush();
        }
        progressShown = false;
    }

    private synchronized void print(PrintWriter stream, List<String> lines, UnaryOperator<String> paint) {
        clearProgress();
        // A program that reads the output gets names as they are.
        boolean onScreen = surroundings.terminal() && !surroundings.piped() && !json;
        lines.stream()
                .map(Printable::of)
                .forEach(line -> stream.println(paint.apply(onScreen ? Direction.isolated(line) : line)));
        flush(stream);
    }

    private synchronized void printCsv(PrintedTable table) {
        clearProgress();
        surroundings.out().print(Csv.of(table.headings(), table.cells()));
        flush(surroundings.out());
    }

    private void flush(PrintWriter stream) {
        stream.flush();
        if (surroundings.piped() && surroundings.out().checkError()) {
            pipeClosed = true;
            interruptions.leave();
            interruptions.cancel();
        }
    }
}
