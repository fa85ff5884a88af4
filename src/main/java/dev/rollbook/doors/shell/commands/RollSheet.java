package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.TablePrinter;
import dev.rollbook.engine.Rejection;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.record.journal.StoredGame;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

/** Every roll of a game as a table, taken from a replay, so that it needs nothing from the game. */
@PerTerminal
final class RollSheet {

    private final Replayer replayer;
    private final Console console;
    private final TablePrinter tables;
    private final Clock clock;

    RollSheet(Replayer replayer, Console console, TablePrinter tables, Clock clock) {
        this.clock = clock;
        this.replayer = replayer;
        this.console = console;
        this.tables = tables;
    }

    void show(StoredGame stored) {
        List<List<Object>> rows = new ArrayList<>();
        Replay replay = replayer.replay(
                stored,
                roll -> rows.add(List.of(stored.number(), rows.size() + 1, roll.label(), roll.bound(), roll.value())));
        if (!replay.proven().state().isOver()) {
            throw new Rejection("rolls.unfinished", stored.number());
        }
        stored.requireNotWithheldAt(clock.instant());
        console.result(rows, tables.of("table.rolls", rows, row -> row));
    }
}
