package dev.rollbook;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.rollbook.games.duel.rules.DuelRules;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.play.table.Match;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules have to give the same events on any machine, in any year. */
class RulesPurityTest {

    private static final Pattern IMPURE = Pattern.compile(String.join(
            "|",
            "^ +\\d+: [df](const|load|store|add|sub|mul|div|rem|neg|cmp|return|2)",
            "^ +\\d+: [il]2[df]",
            "// (double|float) ",
            "java/(io|nio/file|security)/(?!MessageDigest)",
            "java/lang/(System|Character|Double|Float|Thread)\\b",
            "java/util/(Date|\\w*Random|\\w*Set|\\w*HashMap)\\b",
            "\\.(now|random|randomUUID|getDefault|parallel|parallelStream):",
            "java/time/Clock",
            "java/util/Map\\.(values|keySet|entrySet|forEach)",
            "java/util/stream/Collectors\\.(toSet|toMap|groupingBy)",
            "String\\.(to(Upper|Lower)Case:\\(\\)|format:\\(Ljava/lang/String|formatted)"));

    @Test
    void rulesHaveNoClockLocaleRandomnessFloatingPointOrUnorderedCollection() {
        List<Class<?>> rules = new ClassFileImporter()
                        .withImportOption(location -> !location.contains("/test") && !location.contains("__"))
                        .importPackages("dev.rollbook.games", "dev.rollbook.play.table")
                        .stream()
                        .filter(type -> type.getPackageName().matches(".*\\.(rules|table)"))
                        // They make the commands, salt included, that the rules are then given.
                        .filter(type -> !List.of("Hosted", "TableOptions").contains(type.getSimpleName()))
                        .<Class<?>>map(type -> type.reflect())
                        .toList();

        assertThat(rules).contains(RaceRules.class, DuelRules.class, Match.class);
        assertThat(impurities(rules)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(classes = {Floating.class, InTheDefaultLocale.class, Unordered.class, Timed.class, Lucky.class})
    void theCheckCanFail(Class<?> impure) {
        assertThat(impurities(List.of(impure))).isNotEmpty();
    }

    /** Reads the byte code, since a local {@code double} shows nowhere else. */
    private static List<String> impurities(List<Class<?>> types) {
        StringWriter code = new StringWriter();
        String[] arguments = Stream.concat(
                        Stream.of("-c", "-p"),
                        types.stream()
                                .map(type -> type.getResource(
                                                "/" + type.getName().replace('.', '/') + ".class")
                                        .toString()))
                .toArray(String[]::new);
        assertThat(java.util.spi.ToolProvider.findFirst("javap")
                        .orElseThrow()
                        .run(new PrintWriter(code), new PrintWriter(code), arguments))
                .isZero();
        return code.toString()
                .lines()
                .filter(line -> IMPURE.matcher(line).find())
                .toList();
    }

    static final class Floating {
        int half(int value) {
            double half = value / 2.0;
            return (int) half;
        }
    }

    static final class InTheDefaultLocale {
        String shout(String name) {
            return name.toUpperCase();
        }
    }

    static final class Unordered {
        Object first() {
            return Map.of("a", 1, "b", 2).values().iterator().next();
        }
    }

    static final class Timed {
        Object time() {
            return Instant.now();
        }
    }

    static final class Lucky {
        int roll() {
            return new Random().nextInt(6);
        }
    }
}
