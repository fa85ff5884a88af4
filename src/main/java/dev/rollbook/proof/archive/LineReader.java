package dev.rollbook.proof.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.audit.AuditFailure;
import dev.rollbook.proof.audit.Finding;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.Verdict;
import dev.rollbook.record.store.FileErrors;
import dev.rollbook.record.store.Migrations;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.ObjectReader;

/**
 * The lines of a file, each with its number. Jackson deals with line ends, blank lines and byte order marks.
 *
 * <p>The checksum is over the fields that each line has, not over those that this release would write, so a field that
 * a later format adds leaves an older file valid.
 */
final class LineReader implements AutoCloseable {

    /** Far more than any record has, and few enough that no line fills the memory with tiny values. */
    private static final int MAX_TOKENS = 400;

    private static final int MAX_DIGITS = 20;

    private final JsonParser parser;
    private final ObjectReader lines = Line.JSON.readerFor(Line.class);
    private final MessageDigest checksum = Sha256.newDigest();
    private final long size;
    private long number = 1;
    private int format;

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
            first = advance() ? Line.JSON.readValue(copyOfLine(), FirstLine.class) : null;
        } catch (JacksonException | AuditFailure e) {
            first = null;
        }
        if (first == null || !List.of(Kind.EXPORT.id(), Kind.BACKUP.id()).contains(first.record())) {
            throw new Rejection("file.not-" + accepted.get(0).id());
        }
        Kind kind = first.record().equals(Kind.BACKUP.id()) ? Kind.BACKUP : Kind.EXPORT;
        if (!accepted.contains(kind)) {
            throw new Rejection("file.is-" + kind.id());
        }
        format = first.format();
        if (format < 1 || format > Migrations.FORMAT) {
            throw flaw(Verdict.UNVERIFIABLE, "file.newer", format, Migrations.FORMAT);
        }
        addToChecksum(Line.JSON.writeValueAsString(first));
        return kind;
    }

    int format() {
        return format;
    }

    Line next() {
        try {
            if (!advance()) {
                throw flaw(Verdict.INCOMPLETE, "file.cut");
            }
            String text = copyOfLine();
            Line line = lines.readValue(text);
            if (line == null) {
                throw flaw(Verdict.ALTERED, "file.bad-line");
            }
            if (!(line instanceof Line.EndLine)) {
                // A tool that sorts keys has moved "record" from the front, and the order has to be put back.
                addToChecksum(text.startsWith("{\"record\":") ? text : Line.JSON.writeValueAsString(line));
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
        if (!end.sha256().equals(HexFormat.of().formatHex(checksum.digest()))) {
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

    /** The line without the spacing and the escapes that an editor may have added. */
    private String copyOfLine() {
        long start = offset();
        StringWriter text = new StringWriter();
        try (JsonGenerator copy = Line.JSON.createGenerator(text)) {
            for (int tokens = 1; ; tokens++) {
                parser.finishToken();
                if (offset() - start > Line.MAX_BYTES) {
                    throw tooLong();
                }
                if (tokens > MAX_TOKENS) {
                    throw flaw(Verdict.ALTERED, "file.too-many-values");
                }
                if (parser.currentToken().isNumeric() && parser.getStringLength() > MAX_DIGITS) {
                    throw flaw(Verdict.ALTERED, "file.number-too-long", parser.getStringLength());
                }
                copy.copyCurrentEventExact(parser);
                if (parser.streamReadContext().inRoot()) {
                    break;
                }
                parser.nextToken();
            }
        }
        return text.toString();
    }

    private void addToChecksum(String line) {
        checksum.update(line.getBytes(UTF_8));
        checksum.update((byte) '\n');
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
