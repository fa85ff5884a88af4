package dev.rollbook.doors.shell;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How a command's line is read and completed, beyond what the parameters of its method say. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Syntax {

    /** What a command's first word names. */
    enum Subject {
        OTHER,
        GAME,
        TYPE,
        PLAYER,
        MOVE
    }

    /** Whether it takes {@code --csv}, which the shell answers itself. */
    boolean csv() default false;

    /** Whether its words are {@code name=value}. */
    boolean pairs() default false;

    /** The options whose value runs on to the next option, so that it may have spaces. {@code --player} always does. */
    String[] phrases() default {};

    /** The first words that cannot be left out, such as {@code <game>}. A person is asked for them. */
    String[] needs() default {};

    /** What Tab offers as its first word. */
    Subject subject() default Subject.OTHER;

    /** The same, for a first word that is one of a few. */
    String[] choices() default {};
}
