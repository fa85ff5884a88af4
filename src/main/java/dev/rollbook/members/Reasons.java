package dev.rollbook.members;

import dev.rollbook.engine.Names;

/** What an operator writes to explain a decision. */
final class Reasons {
    private static final int MAX_LENGTH = 200;

    private Reasons() {}

    static String valid(String typed) {
        String reason = Names.tidy(typed);
        Names.check("reason", reason, MAX_LENGTH);
        return reason;
    }
}
