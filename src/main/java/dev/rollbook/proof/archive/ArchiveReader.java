package dev.rollbook.proof.archive;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.audit.Verdict;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.Player;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a file from end to end, one game in memory at a time, and refuses one that is cut or edited. */
final class ArchiveReader {

    /** Hears of each part as it is read. The file is known to be whole only once reading returns. */
    interface Visitor {
        default void player(Player player) {}

        void game(FiledGame game);

        default void row(Line.RowLine row, long line) {}
    }

    /** The first in which an export may give its games' numbers. */
    private static final int FORMAT_WITH_NUMBERS = 2;

    /** The first with names beside the journal. */
    private static final int FORMAT_WITH_NAMES = 3;

    private static final Line.NumberLine UNNUMBERED = new Line.NumberLine(0, true);

    private final LineReader lines;
    private final Kind kind;
    private final Visitor visitor;
    private final Set<UUID> players = new HashSet<>();
    private Line.NumberLine local = UNNUMBERED;
    private @Nullable FiledGame open;
    private long games;
    private long latestNumber;

    private ArchiveReader(LineReader lines, Kind kind, Visitor visitor) {
        this.lines = lines;
        this.kind = kind;
        this.visitor = visitor;
    }

    static void read(Path file, Kind kind, Meter meter, Visitor visitor) {
        read(file, List.of(kind), meter, visitor);
    }

    /** Returns the kind that the file turned out to be. */
    static Kind read(Path file, List<Kind> accepted, Meter meter, Visitor visitor) {
        try (LineReader lines = new LineReader(file)) {
            Kind kind = lines.expect(accepted);
            new ArchiveReader(lines, kind, visitor).readLines(meter);
            return kind;
        }
    }

    private void readLines(Meter meter) {
        while (true) {
            Line line = lines.next();
            if (open != null && addedTo(open, line)) {
                continue;
            }
            closeGame(meter);
            if (line instanceof Line.EndLine end) {
                lines.expectEnd(end, games);
                return;
            }
            begin(line);
        }
    }

    private boolean addedTo(FiledGame game, Line line) {
        if (line instanceof Line.EventLine event) {
            game.add(event.event(), lines.number());
        } else if (line instanceof Line.CommandLine command) {
            game.add(parsed(command::command), lines.number());
        } else if (line instanceof Line.NameLine kept) {
            addName(game, new KeptName(kept.entry(), kept.salt(), kept.name()));
        } else if (line instanceof Line.ForgottenLine gone) {
            addName(game, KeptName.forgotten(gone.entry()));
        } else {
            return false;
        }
        return true;
    }

    private void addName(FiledGame game, KeptName name) {
        if (lines.format() < FORMAT_WITH_NAMES) {
            throw lines.flaw(Verdict.ALTERED, "file.bad-line");
        }
        if (!game.add(name, lines.number())) {
            throw lines.flaw(Verdict.ALTERED, "file.edited");
        }
    }

    private void begin(Line line) {
        if (line instanceof Line.PlayerLine player) {
            readPlayer(player);
        } else if (line instanceof Line.GameLine game) {
            if (!players.contains(game.player())) {
                throw lines.flaw(Verdict.INCOMPLETE, "file.no-player");
            }
            beginGame(game);
        } else if (line instanceof Line.NumberLine number
                && (kind == Kind.BACKUP || lines.format() >= FORMAT_WITH_NUMBERS)) {
            local = number;
        } else if (kind == Kind.BACKUP && line instanceof Line.RowLine row) {
            visitor.row(row, lines.number());
        } else {
            throw lines.flaw(Verdict.INCOMPLETE, "file.out-of-place");
        }
    }

    private void beginGame(Line.GameLine game) {
        if (kind == Kind.BACKUP && local.number() <= latestNumber) {
            throw lines.flaw(Verdict.INCOMPLETE, "file.no-number");
        }
        open = new FiledGame(game, local, lines.number());
        latestNumber = local.number();
        local = UNNUMBERED;
    }

    private void readPlayer(Line.PlayerLine line) {
        Player player = parsed(line::player);
        if (!Line.PlayerLine.of(player).equals(line) || !players.add(player.id())) {
            throw lines.flaw(Verdict.ALTERED, "file.edited");
        }
        visitor.player(player);
    }

    private void closeGame(Meter meter) {
        if (open != null) {
            visitor.game(open);
            games++;
            lines.report(meter);
        }
        open = null;
    }

    private <T> T parsed(Supplier<T> withTime) {
        try {
            return withTime.get();
        } catch (DateTimeException e) {
            throw lines.flaw(Verdict.ALTERED, "file.bad-line");
        }
    }
}
