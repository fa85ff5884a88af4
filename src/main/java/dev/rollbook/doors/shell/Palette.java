package dev.rollbook.doors.shell;

import java.util.regex.Pattern;

/** Colour, where a terminal shows it and {@code NO_COLOR} allows it. */
record Palette(boolean enabled) {

    private static final Pattern HP_BAR = Pattern.compile("█+(?=(░*))");

    static Palette of(Surroundings surroundings) {
        boolean dumb = surroundings.variable("TERM").filter("dumb"::equals).isPresent();
        return new Palette(surroundings.terminal()
                && !dumb
                && surroundings.variable("NO_COLOR").isEmpty());
    }

    String game(String line) {
        if (!enabled) {
            return line;
        }
        return HP_BAR.matcher(line).replaceAll(bar -> {
            boolean low = bar.group().length() * 2 < bar.group(1).length();
            return paint(low ? "31" : "32", bar.group());
        });
    }

    String quiet(String line) {
        return paint("2", line);
    }

    String hint(String line) {
        return paint("36", line);
    }

    String error(String line) {
        return paint("31", line);
    }

    String strong(String text) {
        return paint("1", text);
    }

    private String paint(String code, String text) {
        return enabled ? "\u001B[" + code + "m" + text + "\u001B[0m" : text;
    }
}
