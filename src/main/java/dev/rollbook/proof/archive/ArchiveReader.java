package dev.rollbook.proof.archive;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.proof.audit.Verdict;
import dev.rollbook.record.journal.Counter;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.SkippedNumbers;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Reads a file from end to end, one game in memory at a time, and refuses one that is cut or edited. */
final class ArchiveReader implements Iterable<FiledGame>, AutoCloseable {

    /** The first in which an export may give its games' numbers. */
    private static final int FORMAT_WITH_NUMBERS = 2;

    /** The first with names beside the journal. */
    private static final int FORMAT_WITH_NAMES = 3;

    private final LineReader lines;
    private final Meter meter;
    private final List<Kind> accepted;
    private final Set<UUID> players = new HashSet<>();
    private final NumberCheck numbers = new NumberCheck();
    private final List<SkippedNumbers> skipped = new ArrayList<>();
    private Consumer<Player> onPlayer = player -> {};
    private Consumer<Object> onRow = entity -> {};
    private @Nullable Line line;
    private boolean isBackup;
    private long counter;
    private long games;

    ArchiveReader(Path file, Meter meter, Kind... accepted) {
        this.lines = new LineReader(file);
        this.meter = meter;
        this.accepted = List.of(accepted);
    }

    /** A player comes before their games. */
    void onPlayer(Consumer<Player> listener) {
        onPlayer = listener;
    }

    /** Each row of a backup's local tables comes as its entity. */
    void onRow(Consumer<Object> listener) {
        onRow = listener;
    }

    /** It can be gone through once. The file is known to be whole only when its games have run out. */
    @Override
    public Iterator<FiledGame> iterator() {
        isBackup = lines.expect(accepted) == Kind.BACKUP;
        line = lines.next();
        return Stream.iterate(nextGame(), Optional::isPresent, previous -> nextGame())
                .map(Optional::orElseThrow)
                .iterator();
    }

    /** Once a backup is read, the games that it lacks. */
    Report numbering() {
        return isBackup ? numbers.report(counter, skipped) : Report.EMPTY;
    }

    @Override
    public void close() {
        lines.close();
    }

    private Optional<FiledGame> nextGame() {
        Line.NumberLine local = new Line.NumberLine(0, true);
        for (; ; line = lines.next()) {
            if (line instanceof Line.GameLine head) {
                return Optional.of(readGame(head, local));
            } else if (line instanceof Line.EndLine end) {
                lines.expectEnd(end, games);
                return Optional.empty();
            } else if (line instanceof Line.PlayerLine player) {
                readPlayer(player);
            } else if (line instanceof Line.NumberLine number && (isBackup || lines.format() >= FORMAT_WITH_NUMBERS)) {
                local = number;
            } else if (line instanceof Line.RowLine row && isBackup) {
                readRow(row);
            } else {
                throw lines.flaw(Verdict.INCOMPLETE, "file.out-of-place");
            }
        }
    }

    private FiledGame readGame(Line.GameLine head, Line.NumberLine local) {
        if (!players.contains(head.player())) {
            throw lines.flaw(Verdict.INCOMPLETE, "file.no-player");
        }
        if (isBackup && !numbers.add(local.number())) {
            throw lines.flaw(Verdict.INCOMPLETE, "file.no-number");
        }
        FiledGame game = new FiledGame(head, local, lines.number());
        while (true) {
            line = lines.next();
            if (line instanceof Line.EventLine event) {
                game.add(event.event(), lines.number());
            } else if (line instanceof Line.CommandLine command) {
                game.add(parsed(command::command), lines.number());
            } else if (line instanceof Line.NameLine kept) {
                addName(game, new KeptName(kept.entry(), kept.salt(), kept.name()));
            } else if (line instanceof Line.ForgottenLine gone) {
                addName(game, KeptName.forgotten(gone.entry()));
            } else {
                games++;
                lines.report(meter);
                return game;
            }
        }
    }

    private void addName(FiledGame game, KeptName name) {
        if (lines.format() < FORMAT_WITH_NAMES) {
            throw lines.flaw(Verdict.ALTERED, "file.bad-line");
        }
        if (!game.add(name, lines.number())) {
            throw lines.flaw(Verdict.ALTERED, "file.edited");
        }
    }

    private void readPlayer(Line.PlayerLine given) {
        Player player = parsed(given::player);
        if (!Line.PlayerLine.of(player).equals(given) || !players.add(player.id())) {
            throw lines.flaw(Verdict.ALTERED, "file.edited");
        }
        onPlayer.accept(player);
    }

    private void readRow(Line.RowLine row) {
        Object entity = parsed(() -> LocalTables.entityOf(row));
        if (entity instanceof Counter given && given.name().equals(Counter.GAMES)) {
            counter = given.value();
        } else if (entity instanceof SkippedNumbers range) {
            skipped.add(range);
        }
        onRow.accept(entity);
    }

    private <T> T parsed(Supplier<T> value) {
        try {
            return value.get();
        } catch (DateTimeException | JacksonException | NoSuchElementException e) {
            throw lines.flaw(Verdict.ALTERED, "file.bad-line");
        }
    }
}
