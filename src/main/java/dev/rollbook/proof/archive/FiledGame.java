package dev.rollbook.proof.archive;

import dev.rollbook.engine.Rejection;
import dev.rollbook.proof.audit.Finding;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.proof.audit.Verdict;
import dev.rollbook.record.journal.Chain;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.record.journal.StoredGame;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game as a file holds it, with the line that each part stands on. */
final class FiledGame {

    /** Far more than any game that the rules allow, and little enough to hold in memory. */
    private static final long MAX_CHARACTERS = 32 << 20;

    private final Line.GameLine head;
    private final long line;
    private final StoredGame game;
    private final List<Long> commandLines = new ArrayList<>();
    private final List<Long> eventLines = new ArrayList<>();
    private final Map<String, KeptName> names = new LinkedHashMap<>();
    private long editedNameLine;
    private long charactersOfNames;
    private long lastLine;
    private long characters;

    FiledGame(Line.GameLine head, Line.NumberLine local, long line) {
        this.head = head;
        this.line = line;
        this.lastLine = line;
        this.game = new StoredGame(
                local.number(), head.header(), head.seed(), local.imported(), new ArrayList<>(), new ArrayList<>());
    }

    void add(StoredCommand command, long number) {
        game.commands().add(command);
        commandLines.add(number);
        grow(
                command.payload().length()
                        + command.type().length()
                        + command.hash().length(),
                number);
    }

    void add(StoredEvent event, long number) {
        game.events().add(event);
        eventLines.add(number);
        grow(event.payload().length() + event.type().length(), number);
    }

    /** Returns false for a second name of one entry. */
    boolean add(KeptName name, long number) {
        charactersOfNames += name.toString().length();
        checkSize(charactersOfNames);
        if (editedNameLine == 0 && name.isEdited()) {
            editedNameLine = number;
        }
        return names.putIfAbsent(name.entry(), name) == null;
    }

    List<KeptName> names() {
        return List.copyOf(names.values());
    }

    StoredGame stored() {
        return game;
    }

    long line() {
        return line;
    }

    /** What is wrong with the game, by its replay and by what its first line says of it. */
    Optional<Flaw> flaw(Replay replay) {
        Finding finding = replay.finding();
        if (!head.hash().equals(Chain.start(game.header()))) {
            return flawOn(line, Finding.of(Verdict.ALTERED, "file.edited"));
        }
        if (finding != null) {
            return flawOn(lineOf(finding), finding);
        }
        if (!head.receipt().equals(game.receipt())) {
            return flawOn(line, Finding.of(Verdict.INCOMPLETE, "file.receipt"));
        }
        return editedNameLine == 0
                ? Optional.empty()
                : flawOn(editedNameLine, Finding.of(Verdict.ALTERED, "file.edited"));
    }

    private long lineOf(Finding finding) {
        if (finding.version() > 0) {
            return finding.version() <= eventLines.size() ? eventLines.get(finding.version() - 1) : lastLine + 1;
        }
        if (finding.command() > 0) {
            return finding.command() <= commandLines.size() ? commandLines.get(finding.command() - 1) : lastLine;
        }
        return line;
    }

    private Optional<Flaw> flawOn(long number, Finding finding) {
        return Optional.of(new Flaw(null, game.header().id(), number, finding));
    }

    private void grow(int length, long number) {
        lastLine = number;
        characters += length + 200;
        checkSize(characters);
    }

    private void checkSize(long size) {
        if (size > MAX_CHARACTERS) {
            throw new Rejection("file.game-too-long", line, MAX_CHARACTERS >> 20);
        }
    }
}
