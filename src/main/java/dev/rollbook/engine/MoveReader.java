package dev.rollbook.engine;

/** Turns the arguments of a client's move into a command. */
@FunctionalInterface
public interface MoveReader<S, C> {

    /** Throws a {@link Rejection} if the arguments make no command. */
    C read(S state, int seat, Given arguments);
}
