package dev.rollbook.doors.shell;

import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.projections.Period;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a time without an offset as the terminal's own, and says how it was read. Everything beyond takes UTC. */
@PerTerminal
public final class TypedTimes {

    private final Console console;

    TypedTimes(Console console) {
        this.console = console;
    }

    /** The time in UTC. What is no date or time, such as {@code 30d}, is left for its reader to take or refuse. */
    public @Nullable String exact(String name, @Nullable String typed, boolean endOfDay) {
        if (typed == null) {
            return null;
        }
        ZoneId zone = console.zone();
        try {
            Instant time = Times.parse(name, typed, endOfDay, zone);
            boolean hasOffset =
                    Times.parse(name, typed, endOfDay, ZoneOffset.MAX).equals(Times.parse(name, typed, endOfDay));
            if (!hasOffset) {
                console.notice(
                        "time.read", name, console.time(time), zone, Console.TIME.format(time.atZone(ZoneOffset.UTC)));
            }
            return time.toString();
        } catch (Rejection e) {
            return typed;
        }
    }

    /** What {@code --since} and {@code --until} mean. */
    public Period period(@Nullable String since, @Nullable String until) {
        return Period.of(exact("--since", since, false), exact("--until", until, true));
    }

    /** A game's options, with each time among them in UTC. A date lasts to its end. */
    public Map<String, Object> exact(Map<String, Object> given, List<GameOption> options) {
        Map<String, Object> exact = new LinkedHashMap<>(given);
        given.forEach((name, value) -> options.stream()
                .filter(option ->
                        option.kind() == GameOption.Kind.TIME && option.name().equalsIgnoreCase(name))
                .forEach(option -> exact.put(name, exact(option.name(), value.toString(), true))));
        return exact;
    }
}
