package dev.rollbook.doors.web.api;

import dev.rollbook.engine.Rejection;
import org.jspecify.annotations.Nullable;

/** What the bodies that players send have in common. */
public final class Requests {

    public static final String SEED = "Decides every roll, and makes the game unranked. Random if left out";
    public static final String VERSION = "The version that the client last saw. The command is refused at any other";

    private Requests() {}

    public static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw new Rejection("request.missing", field);
        }
        return value;
    }
}
