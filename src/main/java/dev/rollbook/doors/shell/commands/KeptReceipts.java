package dev.rollbook.doors.shell.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.shell.CallerFiles;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.proof.audit.Receipt;
import dev.rollbook.proof.receipts.Notary;
import dev.rollbook.proof.receipts.SignedNote;
import java.util.List;

/** The receipt that {@code --receipt} means: a hash, a signed note, or a file with either. */
@PerTerminal
final class KeptReceipts {
    private static final int MAX_FILE_BYTES = 65_536;

    private final Notary notary;
    private final Console console;
    private final CallerFiles files;

    KeptReceipts(Notary notary, Console console, CallerFiles files) {
        this.files = files;
        this.notary = notary;
        this.console = console;
    }

    /** The public keys are in the store, so without it no signature is checked. */
    Receipt of(String typed, boolean withStore) {
        String text = contentsOr(typed);
        List<SignedNote> notes = SignedNote.allIn(text);
        if (notes.isEmpty()) {
            return Receipt.parse(text.replace("\uFEFF", ""));
        }
        if (notes.stream().distinct().count() > 1) {
            throw new Rejection("receipt.several", notes.size());
        }
        SignedNote note = notes.get(0);
        if (withStore) {
            console.notice("receipt.ours", notary.check(note));
        } else {
            console.notice("receipt.unchecked");
        }
        return new Receipt(note.statement().hash());
    }

    private String contentsOr(String typed) {
        if (Characters.strip(typed).matches("\\p{XDigit}{64}")
                || !SignedNote.allIn(typed).isEmpty()) {
            return typed;
        }
        try {
            return new String(files.head(typed, MAX_FILE_BYTES), UTF_8);
        } catch (Rejection e) {
            // What names no file is read as a receipt, and refused as one if it is none.
            if (e.reason().details().contains("Permission denied")) {
                throw e;
            }
            return typed;
        }
    }
}
