package dev.rollbook.proof.receipts;

import java.util.UUID;

/** What a signed receipt says: that this command of this game has this hash. */
public record Statement(UUID id, int command, String hash) {
    static final String HEADING = "rollbook-receipt-1";

    /** The text that is signed. */
    String text() {
        return String.join("\n", HEADING, id.toString(), Integer.toString(command), hash) + "\n";
    }
}
