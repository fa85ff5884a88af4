package dev.rollbook.doors.text;

import java.util.Locale;

/** A share from 0 to 1 in a table. It is shown as a percentage, and a spreadsheet gets the number. */
public record Percent(double share) {

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
