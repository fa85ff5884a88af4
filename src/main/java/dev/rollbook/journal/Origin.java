package dev.rollbook.journal;

/** How a game came to be. Only {@link #PLAYED} games are ranked. */
public enum Origin {
    PLAYED("played"),
    CHOSEN_SEED("chosen-seed"),
    SIMULATED("simulated"),
    FORKED("forked");

    private final String id;

    Origin(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
