package dev.rollbook.record.store;

import java.nio.file.Path;

/** A file that gets its name only once it is whole and on disk. Closing it unfinished leaves nothing behind. */
public interface NewFile extends AutoCloseable {

    /** Only its owner can read it, which suits a file that holds seeds. */
    static NewFile at(Path file, boolean overwrite) {
        return new DraftFile(file, overwrite);
    }

    void write(byte[] bytes);

    void finish();

    @Override
    void close();
}
