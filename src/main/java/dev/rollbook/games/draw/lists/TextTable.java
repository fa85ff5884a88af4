package dev.rollbook.games.draw.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** The rows of pasted text or of CSV, whichever of the usual separators it has. */
record TextTable(String encoding, List<Row> rows) {

    private static final String SEPARATORS = "\t;,|";

    /** No file has it, so each line is one cell. */
    private static final char NO_SEPARATOR = '\uFFFF';

    private static final Pattern EXCELS_HINT = Pattern.compile("(?i)\"?sep=(.)\"?(?=\\R)");

    /** "O'Neil, Ann" is one name. "Ann, 3" and "Ann, ann@example.org" are two cells. */
    private static final Pattern COMMA_BETWEEN_CELLS = Pattern.compile("\",|,(?! )|, +(\\d|\\S{1,64}@)|, [^,]*+, ");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
    private static final int ROWS_SAMPLED = 30;

    static TextTable of(byte[] bytes, ListChoices choices) {
        Charset charset = charsetOf(bytes, choices.encoding());
        String text = new String(bytes, charset).replaceFirst("^\uFEFF", "");
        if (text.indexOf('\0') >= 0) {
            throw new Rejection("draw.list.not-a-list");
        }
        if (text.chars()
                        .filter(c -> c == '\n' || c == '\r' || SEPARATORS.indexOf(c) >= 0)
                        .count()
                > Row.MAX_CELLS) {
            throw new Rejection("draw.list.too-many-cells", Row.MAX_CELLS);
        }
        Matcher hint = EXCELS_HINT.matcher(text);
        List<Row> rows = hint.lookingAt()
                ? rows(text.substring(hint.end()), hint.group(1).charAt(0), Integer.MAX_VALUE)
                : rows(text, separatorOf(text, choices), Integer.MAX_VALUE);
        return new TextTable(charset.name(), rows);
    }

    private static Charset charsetOf(byte[] bytes, @Nullable String chosen) {
        String name = requireNonNullElseGet(chosen, () -> guessEncoding(bytes));
        try {
            // Windows writes supersets of these, and Java gives the name CP949 to IBM's.
            return Charset.forName(name.strip()
                    .replaceFirst("(?i)^(EUC-?KR|CP-?949)$", "x-windows-949")
                    .replaceFirst("(?i)^ISO-8859-1$", "windows-1252"));
        } catch (IllegalArgumentException e) {
            throw new Rejection("draw.list.encoding", Characters.excerpt(name));
        }
    }

    /** The detector takes English for Western, so it is asked only about what is not UTF-8. NULs mean UTF-16. */
    private static String guessEncoding(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        boolean isUtf8 =
                text.startsWith("\uFEFF") || (text.indexOf('\0') < 0 && Arrays.equals(text.getBytes(UTF_8), bytes));
        CharsetMatch match =
                isUtf8 ? null : new CharsetDetector().setText(bytes).detect();
        return match == null ? UTF_8.name() : match.getName();
    }

    /** The one that parts the header into the most cells. Without a header, the one that stands in the most lines. */
    private static char separatorOf(String text, ListChoices choices) {
        char best = NO_SEPARATOR;
        long widest = 0;
        for (char separator : (NO_SEPARATOR + SEPARATORS).toCharArray()) {
            List<Row> sample = sample(text, separator);
            int header = Headings.find(sample, choices);
            if (header >= 0 && sample.get(header).cells().size() > widest) {
                best = separator;
                widest = sample.get(header).cells().size();
            }
        }
        return widest > 1 ? best : commonestSeparator(text, widest == 1);
    }

    /** Under a single heading, only a spreadsheet's empty cells at the end of that line make a separator. */
    private static char commonestSeparator(String text, boolean singleHeading) {
        List<String> lines = text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> QUOTED.matcher(line).replaceAll("\"\""))
                .toList();
        char best = NO_SEPARATOR;
        long most = singleHeading ? lines.size() / 2 : 0;
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            long count = lines.stream()
                    .filter(line -> (separator == ',' && lines.size() > 1)
                            ? COMMA_BETWEEN_CELLS.matcher(line).find()
                            : line.indexOf(separator) >= 0)
                    .count();
            if (count > most) {
                best = separator;
                most = count;
            }
        }
        return best;
    }

    private static List<Row> sample(String text, char separator) {
        try {
            return rows(text, separator, ROWS_SAMPLED);
        } catch (Rejection notWithThisSeparator) {
            return List.of();
        }
    }

    private static List<Row> rows(String text, char separator, int limit) {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != '\t')
                .setLenientEof(false)
                .get();
        List<Row> rows = new ArrayList<>();
        long read = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (Iterator<CSVRecord> records = parser.iterator(); rows.size() < limit && records.hasNext(); ) {
                CSVRecord record = records.next();
                read = record.getRecordNumber();
                Row.of((int) read, record.stream()).ifPresent(rows::add);
                Row.checkCount(rows);
            }
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            throw new Rejection("draw.list.open-quote", read + 1);
        }
        return rows;
    }
}
