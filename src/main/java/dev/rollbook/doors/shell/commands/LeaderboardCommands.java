package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.PrintedTable;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.TypedTimes;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.doors.views.StandingsTable;
import dev.rollbook.record.projections.Period;
import dev.rollbook.record.projections.Standings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class LeaderboardCommands implements CommandGroup {

    private final Standings standings;

    private final Console console;
    private final TypedTimes times;

    LeaderboardCommands(Standings standings, Console console, TypedTimes times) {
        this.standings = standings;

        this.console = console;
        this.times = times;
    }

    @Command(
            name = "leaderboard",
            group = "play",
            help = "leaderboard [<type>] [--since DATE] [--until DATE] [--limit N] [--page N] [--csv]")
    @Syntax(subject = Subject.TYPE, csv = true)
    public void leaderboard(
            @Argument(index = 0) @Nullable String typed,
            @Option @Nullable String since,
            @Option @Nullable String until,
            @Option(longName = "limit") @Nullable String typedLimit,
            @Option @Nullable String page) {
        int limit = Values.limit(typedLimit);
        long skip = Values.skip(page, limit);
        Period period = times.period(since, until);
        if (typed != null) {
            String type = Values.oneOf(typed, standings.types());
            List<Record> rows = standings.of(type, period, limit, skip);
            console.result(rows, table(type, rows));
            return;
        }
        if (console.isCsv()) {
            throw new UsageError("usage.csv-type", String.join(", ", standings.types()));
        }
        Map<String, List<Record>> all = new TreeMap<>();
        List<String> lines = new ArrayList<>();
        for (String type : standings.types()) {
            List<Record> rows = standings.of(type, period, limit, skip);
            // A game with its own sentence for an empty table also has columns that say which game it is.
            boolean speaksForItself = console.language().has(type + ".standings.empty");
            if (speaksForItself || !rows.isEmpty()) {
                all.put(type, rows);
                lines.addAll(
                        speaksForItself
                                ? List.of("")
                                : List.of("", console.language().word("type", type)));
                lines.addAll(table(type, rows).lines());
            }
        }
        console.result(all, lines.stream().skip(1).toList());
    }

    private PrintedTable table(String type, List<Record> rows) {
        StandingsTable table = StandingsTable.of(type, standings.ranking(type), rows, console.language());
        String empty =
                console.language().has(type + ".standings.empty") ? type + ".standings.empty" : "standings.empty";
        return new PrintedTable(table.headings(), table.rows(), console.text(empty), console.width());
    }
}
