package dev.rollbook.games.draw;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the least of an .xlsx file. */
public final class Workbooks {

    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private Workbooks() {}

    /** Commas part the cells. Digits make a number. */
    public static String rows(String... rows) {
        StringBuilder xml = new StringBuilder();
        for (int row = 1; row <= rows.length; row++) {
            xml.append("<row r='%d'>".formatted(row));
            char column = 'A';
            for (String cell : rows[row - 1].split(",", -1)) {
                String form = cell.matches("[0-9.]+")
                        ? "<c r='%s%d'><v>%s</v></c>"
                        : "<c r='%s%d' t='inlineStr'><is><t>%s</t></is></c>";
                xml.append(form.formatted(column++, row, cell));
            }
            xml.append("</row>");
        }
        return xml.toString();
    }

    public static byte[] of(Map<String, String> sheets) throws IOException {
        return of(sheets, 1);
    }

    /** Each sheet has its rows so many times over. */
    static byte[] of(Map<String, String> sheets, int times) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        StringBuilder names = new StringBuilder();
        StringBuilder links = new StringBuilder();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            int id = 0;
            for (var sheet : new TreeMap<>(sheets).entrySet()) {
                names.append("<sheet name='%s' sheetId='%d' r:id='r%2$d'/>".formatted(sheet.getKey(), ++id));
                links.append("<Relationship Id='r%d' Type='%s/worksheet' Target='worksheets/sheet%1$d.xml'/>"
                        .formatted(id, RELATIONS));
                part(zip, "xl/worksheets/sheet" + id + ".xml", "<worksheet><sheetData>");
                byte[] rows = sheet.getValue().getBytes(UTF_8);
                for (int i = 0; i < times; i++) {
                    zip.write(rows);
                }
                zip.write("</sheetData></worksheet>".getBytes(UTF_8));
            }
            part(
                    zip,
                    "xl/workbook.xml",
                    "<workbook xmlns:r='%s'><sheets>%s</sheets></workbook>".formatted(RELATIONS, names));
            part(zip, "xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
            part(
                    zip,
                    "[Content_Types].xml",
                    "<Types><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/></Types>");
        }
        return bytes.toByteArray();
    }

    private static void part(ZipOutputStream zip, String name, String start) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(start.getBytes(UTF_8));
    }
}
