package dev.rollbook.games.draw.lists;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Rejection;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The rows of an .xlsx file. */
final class Workbook {

    private static final int MAX_SHEETS = 100;

    private long cells;

    private Workbook() {}

    static boolean isOne(byte[] bytes) {
        byte[] start = Arrays.copyOf(bytes, 8);
        if (ReadableWorkbook.isOLE2Header(start)) {
            throw new Rejection("draw.list.old-workbook");
        }
        return ReadableWorkbook.isOOXMLZipHeader(start);
    }

    /** The sheets that are shown and have something in them, by their names and in their order. */
    static Map<String, List<Row>> sheets(byte[] bytes) {
        try {
            WorkbookGuard.check(bytes);
            return new Workbook().read(bytes);
        } catch (Rejection e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new Rejection("draw.list.not-a-list");
        }
    }

    private Map<String, List<Row>> read(byte[] bytes) throws IOException {
        Map<String, List<Row>> sheets = new LinkedHashMap<>();
        try (ReadableWorkbook book =
                new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(false, true))) {
            List<Sheet> shown = book.getSheets()
                    .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                    .toList();
            if (shown.size() > MAX_SHEETS) {
                throw new Rejection("draw.list.too-many-sheets", MAX_SHEETS);
            }
            for (Sheet sheet : shown) {
                sheets.put(sheet.getName(), rowsOf(sheet));
            }
        }
        sheets.values().removeIf(List::isEmpty);
        return sheets;
    }

    private List<Row> rowsOf(Sheet sheet) throws IOException {
        List<Row> rows = new ArrayList<>();
        try (var stream = sheet.openStream()) {
            stream.forEach(row -> {
                cells += Math.max(1, row.getCellCount());
                if (cells > Row.MAX_CELLS) {
                    throw new Rejection("draw.list.too-many-cells", Row.MAX_CELLS);
                }
                Row.of(row.getRowNum(), row.stream().map(Workbook::text)).ifPresent(rows::add);
                Row.checkCount(rows);
            });
        }
        return rows;
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getType() == CellType.ERROR) {
            return requireNonNullElse(cell.getRawValue(), "#VALUE!");
        }
        // A formula that no spreadsheet has worked out yet is not an empty cell.
        return cell.getText().isEmpty() && cell.getFormula() != null && cell.getRawValue() == null
                ? "=" + cell.getFormula()
                : cell.getText();
    }
}
