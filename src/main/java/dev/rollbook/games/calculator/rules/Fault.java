package dev.rollbook.games.calculator.rules;

import java.util.Locale;

/** What is wrong with a calculator input. */
public enum Fault {
    EMPTY_INPUT,
    BAD_HEADER,
    BAD_DELIMITER,
    EMPTY_PLACE,
    ZERO,
    LEADING_ZERO,
    NEGATIVE,
    DECIMAL,
    NOT_A_NUMBER;

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
