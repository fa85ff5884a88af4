package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.PrintedTable;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The values of options and arguments, from what was typed. */
public final class Values {

    static final int DEFAULT_LIMIT = 20;

    private Values() {}

    public static int number(String option, String typed, int least, int most) {
        String digits = Characters.plainDigits(Characters.strip(typed));
        if (!digits.matches("[0-9]{1,10}") || Long.parseLong(digits) < least || Long.parseLong(digits) > most) {
            throw new Rejection("value.number", option, Characters.excerpt(typed), least, most);
        }
        return Integer.parseInt(digits);
    }

    public static int number(String option, @Nullable String typed, int least, int most, int ifAbsent) {
        return typed == null ? ifAbsent : number(option, typed, least, most);
    }

    /** The number of a token or a webhook, with or without its {@code #}. */
    static int id(String typed) {
        return number("<number>", typed.replaceFirst("^#", ""), 1, Integer.MAX_VALUE);
    }

    public static int limit(@Nullable String typed) {
        return number("--limit", typed, 1, PrintedTable.MOST_ROWS, DEFAULT_LIMIT);
    }

    /** How many rows come before the page. */
    static long skip(@Nullable String page, int limit) {
        return (number("--page", page, 1, 1_000_000, 1) - 1L) * limit;
    }

    static String oneOf(String typed, List<String> choices) {
        String choice = Characters.strip(typed).toLowerCase(Locale.ROOT).replace('é', 'e');
        if (!choices.contains(choice)) {
            throw new Rejection("value.choice", Characters.excerpt(typed), String.join(", ", choices));
        }
        return choice;
    }
}
