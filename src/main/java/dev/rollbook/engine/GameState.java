package dev.rollbook.engine;

/** What can be said of any game's state without knowing the game. */
public interface GameState {

    Status status();

    /** The rounds or turns played so far. */
    int step();

    default boolean isOver() {
        return status() != Status.PLAYING;
    }
}
