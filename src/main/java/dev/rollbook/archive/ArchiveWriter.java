package dev.rollbook.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.StoredCommand;
import dev.rollbook.journal.StoredEvent;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.store.DurableFiles;
import dev.rollbook.store.FileErrors;
import dev.rollbook.store.StorageFailure;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Iterator;

/** Writes a file under a temporary name. It gets its real name only once it is whole and on disk. */
final class ArchiveWriter implements AutoCloseable {

    private final Path target;
    private final boolean overwrite;
    private final Path draft;
    private final OutputStream out;
    private final Kind kind;
    private int format;
    private long games;

    ArchiveWriter(Path file, Kind kind, boolean overwrite) {
        this.overwrite = overwrite;
        this.kind = kind;
        this.format = kind == Kind.BACKUP ? FileFormat.LATEST : FileFormat.FIRST;
        try {
            this.target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            checkTarget();
            // Readable by its owner alone, which suits a file that holds seeds.
            this.draft = Files.createTempFile(requireNonNull(target.getParent()), ".rollbook-", ".part");
            this.out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16);
        } catch (IOException e) {
            throw new Rejection("file.unwritable", file, FileErrors.cause(e));
        }
        write(new FirstLine(kind.id(), format));
    }

    void player(Player player) {
        write(Line.PlayerLine.of(player));
    }

    /** Says what is local about the game, which has to follow. */
    void number(StoredGame game) {
        format = Math.max(format, FileFormat.WITH_NUMBERS);
        write(new Line.NumberLine(game.number(), game.imported()));
    }

    void game(StoredGame game) {
        format = Math.max(format, FileFormat.neededBy(game));
        games++;
        write(Line.GameLine.of(game));
        Iterator<StoredEvent> events = game.events().iterator();
        for (StoredCommand command : game.commands()) {
            write(Line.CommandLine.of(command));
            for (int i = 0; i < command.eventCount() && events.hasNext(); i++) {
                write(Line.EventLine.of(events.next()));
            }
        }
        events.forEachRemaining(event -> write(Line.EventLine.of(event)));
    }

    void write(Object line) {
        try {
            out.write(bytesOf(line));
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** Puts the file in place. */
    void finish() {
        try {
            out.flush();
            settleFormat();
            write(new Line.EndLine(games, checksum()));
            out.close();
            checkTarget();
            DurableFiles.moveIntoPlace(draft, target);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    @Override
    public void close() {
        try (out) {
            Files.deleteIfExists(draft);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** The format is known only after the last game. While it has one digit, the first line keeps its length. */
    private void settleFormat() throws IOException {
        Files.write(draft, bytesOf(new FirstLine(kind.id(), format)), StandardOpenOption.WRITE);
    }

    private String checksum() throws IOException {
        MessageDigest digest = Sha256.newDigest();
        Files.copy(draft, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        return HexFormat.of().formatHex(digest.digest());
    }

    private static byte[] bytesOf(Object line) {
        return (Line.JSON.writeValueAsString(line) + "\n").getBytes(UTF_8);
    }

    private void checkTarget() {
        if (!Files.exists(target)) {
            return;
        }
        if (!Files.isRegularFile(target)) {
            throw new Rejection("file.not-regular", target);
        }
        if (target.toString().endsWith(".mv.db") || target.endsWith("rollbook.lock")) {
            throw new Rejection("file.is-store", target);
        }
        if (!overwrite) {
            throw new Rejection("file.exists", target);
        }
    }

    private StorageFailure failed(IOException e) {
        return new StorageFailure(Reason.of("file.unwritable", target, FileErrors.cause(e)), e);
    }
}
