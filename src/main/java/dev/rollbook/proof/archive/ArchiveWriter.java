package dev.rollbook.proof.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.DurableFiles;
import dev.rollbook.record.store.FileErrors;
import dev.rollbook.record.store.StorageFailure;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;

/** Writes a file under a temporary name. It gets its real name only once it is whole and on disk. */
final class ArchiveWriter implements AutoCloseable {

    private final Path target;
    private final boolean overwrite;
    private final Path draft;
    private final OutputStream out;
    private final MessageDigest checksum = Sha256.newDigest();
    private long games;

    ArchiveWriter(Path file, Kind kind, boolean overwrite) {
        this.overwrite = overwrite;
        try {
            this.target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            checkTarget();
            // Readable by its owner alone, which suits a file that holds seeds.
            this.draft = Files.createTempFile(requireNonNull(target.getParent()), ".rollbook-", ".part");
            this.out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16);
        } catch (IOException e) {
            throw new Rejection("file.unwritable", file, FileErrors.cause(e));
        }
        write(new FirstLine(kind.id(), FileFormat.LATEST));
    }

    void player(Player player) {
        write(Line.PlayerLine.of(player));
    }

    /** Says what is local about the game, which has to follow. */
    void number(StoredGame game) {
        write(new Line.NumberLine(game.number(), game.imported()));
    }

    void game(StoredGame game, List<KeptName> names) {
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
        names.forEach(name -> write(Line.of(name)));
    }

    void write(Object line) {
        try {
            byte[] bytes = (Line.JSON.writeValueAsString(line) + "\n").getBytes(UTF_8);
            checksum.update(bytes);
            out.write(bytes);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** Puts the file in place. */
    void finish() {
        try {
            write(new Line.EndLine(games, HexFormat.of().formatHex(checksum.digest())));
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
