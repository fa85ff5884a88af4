package dev.rollbook.doors.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** A table for a spreadsheet, in which numbers are numbers and text stays text. */
public final class Csv {

    /** Without it, Excel reads the file in the system's old encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Pattern FORMULA = Pattern.compile("(?sU)\\s*[-=+@＝＋－＠].+");

    /** Such as a car called 007 or 1e3, or round 2/5, which would become 7, 1000 and a day in February. */
    private static final Pattern MISREAD = Pattern.compile("(?i)\\s*[($]?\\.?\\d[\\d\\s.,:/e%)-]*|true|false");

    /** A whole number that a spreadsheet holds exactly, or a time as tables write it. */
    private static final Pattern READ_RIGHT = Pattern.compile("0|[1-9]\\d{0,14}|\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d");

    /** For a cell with a semicolon: LibreOffice parts cells there too, and what follows could be a formula. */
    private static final CSVFormat QUOTED =
            CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.ALL).get();

    private Csv() {}

    public static String of(List<String> headings, List<List<Object>> rows) {
        StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
        try {
            print(headings, text);
            for (List<Object> row : rows) {
                print(row, text);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void print(List<?> row, StringBuilder text) throws IOException {
        for (int at = 0; at < row.size(); at++) {
            String cell = cell(row.get(at));
            (cell.contains(";") ? QUOTED : CSVFormat.EXCEL).print(cell, text, at == 0);
        }
        CSVFormat.EXCEL.println(text);
    }

    private static String cell(Object value) {
        if (value instanceof Percent percent) {
            return BigDecimal.valueOf(percent.share())
                    .setScale(4, RoundingMode.HALF_UP)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        String text = Printable.of(value.toString());
        if (value instanceof Number || READ_RIGHT.matcher(text).matches()) {
            return text;
        }
        return FORMULA.matcher(text).matches() || MISREAD.matcher(text).matches() ? "'" + text : text;
    }
}
