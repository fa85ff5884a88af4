package dev.rollbook.record.journal;

import java.util.Arrays;
import java.util.Optional;

/** How a game came to be. Only {@link #PLAYED} games are ranked. */
public enum Origin {
    PLAYED("played"),
    CHOSEN_SEED("chosen-seed"),
    SIMULATED("simulated"),
    FORKED("forked"),
    /** Goes on from a game that is unranked, or that has been gone on from before. */
    CARRIED_OVER("carried-over"),
    /** A daily puzzle that its player has tried before. */
    REPEATED("repeated");

    private final String id;

    Origin(String id) {
        this.id = id;
    }

    public static Optional<Origin> known(String id) {
        return Arrays.stream(values()).filter(origin -> origin.id.equals(id)).findFirst();
    }

    public String id() {
        return id;
    }
}
