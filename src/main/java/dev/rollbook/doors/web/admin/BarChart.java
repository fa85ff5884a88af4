package dev.rollbook.doors.web.admin;

import dev.rollbook.record.projections.Activity;
import dev.rollbook.record.projections.RollCounts;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of a bar chart, in percent of its drawing, so that it fits any width.
 *
 * @param expected the height of the line that the bars are held against
 */
record BarChart(List<Bar> bars, @Nullable String expected) {
    private static final int DAYS_PER_LABEL = 7;

    /** {@code label} stands under the bar, and may be empty where {@code name} would crowd its neighbours. */
    record Bar(String name, String label, long count, String x, String middle, String width, String y, String height) {}

    static BarChart of(List<Activity.Day> days) {
        IntFunction<String> name = i -> days.get(i).day().format(DateTimeFormatter.ofPattern("MM-dd", Locale.ROOT));
        IntFunction<String> label = i -> (days.size() - 1 - i) % DAYS_PER_LABEL == 0 ? name.apply(i) : "";
        return new BarChart(bars(days.stream().map(Activity.Day::games).toList(), name, label), null);
    }

    static BarChart of(RollCounts.Die die) {
        IntFunction<String> face = i -> String.valueOf(die.lowest() + i);
        return new BarChart(bars(die.counts(), face, face), percent(1 - die.expected() / highest(die.counts())));
    }

    private static List<Bar> bars(List<Long> counts, IntFunction<String> name, IntFunction<String> label) {
        double slot = 1.0 / counts.size();
        double highest = highest(counts);
        return IntStream.range(0, counts.size())
                .mapToObj(i -> new Bar(
                        name.apply(i),
                        label.apply(i),
                        counts.get(i),
                        percent((i + 0.15) * slot),
                        percent((i + 0.5) * slot),
                        percent(0.7 * slot),
                        percent(1 - counts.get(i) / highest),
                        percent(counts.get(i) / highest)))
                .toList();
    }

    private static double highest(List<Long> counts) {
        return counts.stream().reduce(1L, Math::max);
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }
}
