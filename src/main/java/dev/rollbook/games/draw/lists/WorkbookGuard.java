package dev.rollbook.games.draw.lists;

import dev.rollbook.engine.Rejection;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/**
 * Goes through a workbook once and keeps nothing, to refuse one that would fill the memory. The library that reads it
 * afterwards holds all its shared texts, and a whole row at a time. The sizes that a zip file states count for nothing.
 */
final class WorkbookGuard extends InputStream {

    private static final int MAX_UNPACKED = 48 << 20;
    private static final int MAX_ROW_BYTES = 256 << 10;
    private static final int MAX_SHARED_BYTES = 24 << 20;
    private static final int MAX_OUTSIDE_ROWS = 600_000;
    private static final int MAX_DEPTH = 50;

    /** The library pads a row out to its last cell. Two letters allow 702 columns. */
    private static final Pattern ADDRESS = Pattern.compile("[A-Z]{1,2}[0-9]+");

    private InputStream part = InputStream.nullInputStream();
    private long unpacked;
    private long sinceRowBegan;
    private long sharedBytes;
    private long outsideRows;
    private boolean inSharedText;

    private WorkbookGuard() {}

    static void check(byte[] workbook) throws IOException {
        WorkbookGuard guard = new WorkbookGuard();
        XMLInputFactory xml = XMLInputFactory.newFactory();
        xml.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(workbook))
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    guard.part = in;
                    guard.sinceRowBegan = 0;
                    guard.goThrough(xml.createXMLStreamReader(guard));
                } catch (XMLStreamException notXml) {
                    // A picture, say. If it is a part that is needed, reading it fails at the same place.
                }
            }
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = part.read(buffer, offset, length);
        unpacked += Math.max(0, count);
        sinceRowBegan += Math.max(0, count);
        sharedBytes += inSharedText ? Math.max(0, count) : 0;
        refuseIf(unpacked > MAX_UNPACKED || sinceRowBegan > MAX_ROW_BYTES || sharedBytes > MAX_SHARED_BYTES);
        return count;
    }

    private void goThrough(XMLStreamReader xml) throws XMLStreamException {
        int depth = 0;
        int rowDepth = Integer.MAX_VALUE;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.END_ELEMENT && depth-- == rowDepth) {
                rowDepth = Integer.MAX_VALUE;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                String name = xml.getLocalName();
                String address = name.equals("c") && depth >= rowDepth ? xml.getAttributeValue(null, "r") : null;
                refuseIf(++depth > MAX_DEPTH
                        || (address != null && !ADDRESS.matcher(address).matches()));
                if (depth < rowDepth) {
                    sinceRowBegan = 0;
                    inSharedText = name.equals("si");
                    rowDepth = inSharedText || name.equals("row") ? depth : rowDepth;
                    refuseIf(!name.matches("row|c") && ++outsideRows > MAX_OUTSIDE_ROWS);
                }
            }
        }
    }

    private static void refuseIf(boolean tooLarge) {
        if (tooLarge) {
            throw new Rejection("draw.list.workbook-too-large", MAX_UNPACKED >> 20);
        }
    }
}
