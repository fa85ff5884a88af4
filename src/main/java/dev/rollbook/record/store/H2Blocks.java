package dev.rollbook.record.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32C;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStoreException;

/**
 * The layout of H2's file. Its first two blocks each hold the header. Each version of the database adds a chunk of
 * whole blocks, which starts with a line of attributes and ends with another, its footer.
 */
final class H2Blocks {
    static final int BLOCK = 4096;
    static final int HEADER_BYTES = 2 * BLOCK;
    static final int FOOTER_BYTES = 128;

    /** In the header of a file that was closed. */
    static final String CLEAN = "clean";

    /** The checksum of a chunk, which Rollbook adds to its footer. H2 ignores it. */
    static final String SEAL = "crc";

    private static final String FLETCHER = ",fletcher:";

    private H2Blocks() {}

    /** The attributes of a header or a footer, or none if the bytes are no such line. */
    static Map<String, String> attributes(ByteBuffer bytes) {
        String text = ISO_8859_1.decode(bytes.duplicate()).toString();
        int end = text.indexOf('\n');
        int checksum = text.lastIndexOf(FLETCHER, end);
        if (checksum < 0) {
            return Map.of();
        }
        String line = text.substring(0, checksum);
        try {
            return text.substring(0, end).strip().equals(withChecksum(line)) ? DataUtils.parseMap(line) : Map.of();
        } catch (MVStoreException e) {
            return Map.of();
        }
    }

    static long number(Map<String, String> attributes, String name) {
        return DataUtils.readHexLong(attributes, name, 0);
    }

    static String sealOf(ByteBuffer chunk) {
        CRC32C checksum = new CRC32C();
        checksum.update(chunk.duplicate().limit(chunk.limit() - FOOTER_BYTES));
        return Long.toHexString(checksum.getValue());
    }

    /** Adds the seal to the footer of a chunk. */
    static void seal(ByteBuffer chunk) {
        int at = chunk.limit() - FOOTER_BYTES;
        Map<String, String> footer = new HashMap<>(attributes(chunk.slice(at, FOOTER_BYTES)));
        footer.put(SEAL, sealOf(chunk));
        String line = lineOf(footer);
        chunk.put(at, (line + " ".repeat(FOOTER_BYTES - 1 - line.length()) + "\n").getBytes(ISO_8859_1));
    }

    /** The copy of the header that was written last, as far as that can be told; empty if neither can be read. */
    static Map<String, String> readHeader(FileChannel file) throws IOException {
        Map<String, String> first = attributes(read(file, 0, BLOCK));
        Map<String, String> second = attributes(read(file, BLOCK, BLOCK));
        Map<String, String> header =
                new HashMap<>(first.isEmpty() || number(second, "version") > number(first, "version") ? second : first);
        if (!first.equals(second)) {
            header.remove(CLEAN);
        }
        return header;
    }

    static void writeHeader(FileChannel file, Map<String, String> header) {
        byte[] line = (lineOf(header) + "\n").getBytes(ISO_8859_1);
        DataUtils.writeFully(
                file, 0, ByteBuffer.allocate(HEADER_BYTES).put(0, line).put(BLOCK, line));
    }

    /** As much of the range as the file has. */
    static ByteBuffer read(FileChannel file, long position, long length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Math.toIntExact(Math.max(0, Math.min(length, file.size() - position))));
        if (bytes.hasRemaining()) {
            DataUtils.readFully(file, position, bytes);
        }
        return bytes;
    }

    private static String lineOf(Map<String, String> attributes) {
        return withChecksum(DataUtils.appendMap(new StringBuilder(), new HashMap<>(attributes))
                .toString());
    }

    private static String withChecksum(String line) {
        return line
                + FLETCHER
                + Integer.toHexString(DataUtils.getFletcher32(line.getBytes(ISO_8859_1), 0, line.length()));
    }
}
