package dev.rollbook.record.store;

import java.util.function.Consumer;

/** A bean that knows of something which a restore must not undo, such as the revoking of a token. */
public interface OutlastsRestore {

    /** Reads the store that is about to be replaced. The result runs in the same transaction, once the backup is in. */
    Consumer<Transaction> remember(Transaction before);
}
