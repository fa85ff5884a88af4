package dev.rollbook.archive;

import dev.rollbook.audit.AuditFailure;
import dev.rollbook.audit.Finding;
import dev.rollbook.audit.Flaw;
import dev.rollbook.audit.Verdict;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.Meter;
import dev.rollbook.store.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.ObjectReader;

/** The lines of a file, each with its number. Jackson deals with line ends, blank lines and byte order marks. */
final class LineReader implements AutoCloseable {

    private final JsonParser parser;
    private final ObjectReader lines = Line.JSON.readerFor(Line.class);
    private final Checksum checksum = new Checksum();
    private final long size;
    private long number = 1;

    LineReader(Path file) {
        try {
            size = Files.size(file);
            if (!Files.isRegularFile(file)) {
                throw new Rejection("file.not-regular", file);
            }
            parser = Line.JSON.createParser(Files.newInputStream(file));
        } catch (IOException | JacksonException e) {
            throw new Rejection("file.unreadable", file, FileErrors.cause(e));
        }
    }

    /** Reads the first line, and says which of the accepted kinds the file is. */
    Kind expect(List<Kind> accepted) {
        FirstLine first;
        try {
            first = advance() ? Line.JSON.readValue(parser, FirstLine.class) : null;
        } catch (JacksonException e) {
            first = null;
        }
        Kind kind = first == null ? null : Kind.withId(first.record()).orElse(null);
        if (first == null || kind == null) {
            throw flaw(Verdict.ALTERED, "file.not-" + accepted.get(0).id());
        }
        if (!accepted.contains(kind)) {
            throw new Rejection("file.is-" + kind.id());
        }
        if (first.format() != Kind.FORMAT) {
            throw flaw(Verdict.UNVERIFIABLE, "file.newer", first.format(), Kind.FORMAT);
        }
        checksum.add(first);
        return kind;
    }

    Line next() {
        try {
            if (!advance()) {
                throw flaw(Verdict.INCOMPLETE, "file.cut");
            }
            long start = offset();
            Line line = lines.readValue(parser);
            if (line == null) {
                throw flaw(Verdict.ALTERED, "file.bad-line");
            }
            if (offset() - start > Line.MAX_BYTES) {
                throw tooLong();
            }
            if (!(line instanceof Line.EndLine)) {
                checksum.add(line);
            }
            return line;
        } catch (StreamConstraintsException e) {
            throw tooLong();
        } catch (JacksonException e) {
            throw offset() >= size - 2 ? flaw(Verdict.INCOMPLETE, "file.cut") : flaw(Verdict.ALTERED, "file.bad-line");
        }
    }

    void expectEnd(Line.EndLine end, long games) {
        if (end.games() != games) {
            throw flaw(end.games() > games ? Verdict.INCOMPLETE : Verdict.ALTERED, "file.count", games, end.games());
        }
        if (!end.sha256().equals(checksum.finish())) {
            throw flaw(Verdict.ALTERED, "file.checksum");
        }
        if (advance()) {
            throw flaw(Verdict.ALTERED, "file.after-end");
        }
    }

    long number() {
        return number;
    }

    void report(Meter meter) {
        meter.report(offset(), size);
    }

    AuditFailure flaw(Verdict verdict, String code, Object... details) {
        return new AuditFailure(Flaw.onLine(number, Finding.of(verdict, code, details)));
    }

    @Override
    public void close() {
        parser.close();
    }

    /** Moves to the next line that is not blank, if there is one. */
    private boolean advance() {
        try {
            if (parser.nextToken() == null) {
                return false;
            }
            number = parser.currentTokenLocation().getLineNr();
            return true;
        } catch (JacksonException e) {
            number = parser.currentLocation().getLineNr();
            throw flaw(Verdict.ALTERED, "file.bad-line");
        }
    }

    private long offset() {
        return Math.max(
                parser.currentLocation().getByteOffset(),
                parser.currentLocation().getCharOffset());
    }

    private Rejection tooLong() {
        return new Rejection("file.line-too-long", number, Line.MAX_BYTES >> 20);
    }
}
