package dev.rollbook.proof.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Sha256;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.Migrations;
import dev.rollbook.record.store.NewFile;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;

/** Writes the lines of an export or a backup, and closes the file that it was given. */
final class ArchiveWriter implements AutoCloseable {

    private final NewFile file;
    private final MessageDigest checksum = Sha256.newDigest();
    private long games;

    ArchiveWriter(NewFile file, Kind kind) {
        this(file, kind, Migrations.FORMAT);
    }

    ArchiveWriter(NewFile file, Kind kind, int format) {
        this.file = file;
        write(new FirstLine(kind.id(), format));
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
        byte[] bytes = (Line.JSON.writeValueAsString(line) + "\n").getBytes(UTF_8);
        checksum.update(bytes);
        file.write(bytes);
    }

    /** Puts the file in place, and returns its checksum. */
    String finish() {
        String sha256 = HexFormat.of().formatHex(checksum.digest());
        write(new Line.EndLine(games, sha256));
        file.finish();
        return sha256;
    }

    @Override
    public void close() {
        file.close();
    }
}
