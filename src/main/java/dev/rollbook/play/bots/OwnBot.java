package dev.rollbook.play.bots;

import dev.rollbook.engine.Words;
import java.util.Map;

/** A bot that a game built with Rollbook brings to {@code simulate}, in place of the random one. */
public interface OwnBot {

    String type();

    /** A bot for one run, from those of the command's options that were given. */
    Bot make(Map<String, String> options);

    /** The value of one of its tallies, in the reader's language. */
    default String nameOf(String value, Words words) {
        return value;
    }
}
