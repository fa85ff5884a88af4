package dev.rollbook.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times several sides in turn, round after round, so that whatever else the machine does hits them alike. */
final class Comparison {

    interface Work {
        void run() throws Exception;
    }

    /** Work that times itself, and gives its seconds. */
    interface Timed {
        double run() throws Exception;
    }

    private record Side(Timed work, List<Double> seconds) {}

    private final Map<String, Side> sides = new LinkedHashMap<>();

    static void repeat(int times, Work work) throws Exception {
        for (int i = 0; i < times; i++) {
            work.run();
        }
    }

    /** The seconds that one of so many runs takes. */
    static double each(int times, Work work) throws Exception {
        long start = System.nanoTime();
        repeat(times, work);
        return (System.nanoTime() - start) / 1e9 / times;
    }

    Comparison side(String name, Work work) {
        return side(name, () -> {}, work);
    }

    /** {@code prepare} runs before each turn, outside the clock. */
    Comparison side(String name, Work prepare, Work work) {
        return timed(name, () -> {
            prepare.run();
            return each(1, work);
        });
    }

    Comparison timed(String name, Timed work) {
        sides.put(name, new Side(work, new ArrayList<>()));
        return this;
    }

    Comparison run(int warmUps, int rounds) throws Exception {
        List<Side> order = new ArrayList<>(sides.values());
        for (int round = -warmUps; round < rounds; round++) {
            for (Side side : order) {
                double seconds = side.work().run();
                if (round >= 0) {
                    side.seconds().add(seconds);
                }
            }
            Collections.rotate(order, 1);
        }
        return this;
    }

    /** Prints each side's rate, given how many units one turn handles. */
    Comparison printRates(String title, long units) {
        System.out.printf("%n## %s: median (lowest to highest)%n", title);
        sides.forEach((name, side) -> System.out.println(
                name + ": " + spread("%,.0f", side.seconds().stream().map(s -> units / s))));
        return this;
    }

    Comparison printTimes(String title) {
        System.out.printf("%n## %s: median (lowest to highest)%n", title);
        sides.keySet().forEach(name -> System.out.println(name + ": " + milliseconds(name)));
        return this;
    }

    Comparison printTime(String side, String against) {
        System.out.printf("%s takes this many times as long as %s: %s%n", side, against, ratio(side, against));
        return this;
    }

    String milliseconds(String side) {
        return spread("%,.2f", sides.get(side).seconds().stream().map(s -> s * 1000)) + " ms";
    }

    /** The time of one side over that of another, round by round. */
    String ratio(String side, String to) {
        List<Double> times = sides.get(side).seconds();
        return spread(
                "%.2f",
                IntStream.range(0, times.size())
                        .mapToObj(i -> times.get(i) / sides.get(to).seconds().get(i)));
    }

    Comparison printSpeed(String side, String against) {
        System.out.printf("%s against %s: %s%n", side, against, ratio(against, side));
        return this;
    }

    private static String spread(String format, Stream<Double> values) {
        List<Double> sorted = values.sorted().toList();
        return String.format(
                Locale.ROOT,
                format + " (" + format + " to " + format + ")",
                sorted.get(sorted.size() / 2),
                sorted.get(0),
                sorted.get(sorted.size() - 1));
    }
}
