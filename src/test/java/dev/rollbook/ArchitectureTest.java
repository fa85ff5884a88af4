package dev.rollbook;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.record.journal.Seated;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.stereotype.Component;

class ArchitectureTest {

    /** Classes with two underscores are what Spring AOT left in an earlier build. */
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test") && !location.contains("__"))
            .importPackages("dev.rollbook");

    private static final Pattern GAME_NAME = Pattern.compile(
            "(?i)\\b(races?|racing|calculat(or|ion)s?|pok[eé](mon|ball)|adventures?|battles?|derby|duels?|competitions?)\\b|[/|]draws\\b");

    @ParameterizedTest(name = "{0} uses only {1}")
    @CsvSource({
        "engine, ''",
        "store, engine",
        "journal, engine store",
        "tasks, engine store journal",
        "table, engine journal",
        "types, engine journal table",
        "projections, engine store journal tasks table types",
        "commands, engine store journal tasks table projections",
        "members, engine store journal projections commands",
        "matches, engine store journal tasks table types projections commands members",
        "audit, engine store journal table types projections commands",
        "forks, engine store journal projections commands audit",
        "receipts, engine store journal types text views",
        "archive, engine store journal tasks table types projections commands matches audit members receipts",
        "text, engine journal types projections commands audit",
        "views, engine store journal table types projections commands matches members audit text",
        "bots, engine store journal table projections commands text views",
        "webhooks, engine store journal tasks table projections commands members text views",
        "h2console, engine store projections members text"
    })
    void dependenciesPointDownwards(String from, String allowed) {
        Set<String> permitted = new HashSet<>(List.of(allowed.split(" ")));
        permitted.add(from);

        Set<String> used = PRODUCT.stream()
                .filter(type -> topPackage(type.getPackageName()).equals(from))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(dependency -> dependency.getTargetClass().getPackageName())
                .filter(name -> name.startsWith("dev.rollbook"))
                .map(ArchitectureTest::topPackage)
                .collect(Collectors.toSet());

        assertThat(used).isNotEmpty().isSubsetOf(permitted);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        String name = topPackage(type.getPackageName());
                        return type.getPackageName().startsWith("dev.rollbook.")
                                ? SliceIdentifier.of(name)
                                : SliceIdentifier.ignore();
                    }

                    @Override
                    public String getDescription() {
                        return "the packages of each wing";
                    }
                })
                .should()
                .beFreeOfCycles()
                .check(PRODUCT);
    }

    @Test
    void gamesDoNotKnowEachOther() {
        slices().matching("dev.rollbook.games.(*)..")
                .should()
                .notDependOnEachOther()
                .check(PRODUCT);
    }

    @Test
    void noClassOutsideAGameUsesOne() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.rollbook.games..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.rollbook.games..")
                .check(PRODUCT);
    }

    /** Comments and messages may use a game as an example. The service file is the one list of them. */
    @Test
    void noClassTemplateOrScriptOutsideAGameNamesOne() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            List<Path> outside = files.filter(file -> file.toString().matches(".*\\.(java|html|js|css)"))
                    .filter(file -> !file.toString().replace('\\', '/').matches(".*/(games|vendor)/.*"))
                    .toList();

            assertThat(outside)
                    .hasSizeGreaterThan(200)
                    .filteredOn(file -> namesAGame(org.assertj.core.util.Files.contentOf(file.toFile(), UTF_8)))
                    .isEmpty();
        }
        assertThat(List.of("type.equals(\"race\")", "<a href=/adventure>", "currentDuel", "import './pokemon.js'"))
                .allMatch(ArchitectureTest::namesAGame);
    }

    /** The JDK has no pairings, which checking a signature of drand takes. */
    @Test
    void rulesUseOnlyTheJdkAndBouncyCastle() {
        classes()
                .that()
                .resideInAnyPackage("..engine..", "..games.*.rules")
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.equivalentTo(Seated.class)
                        .or(JavaClass.Predicates.resideInAnyPackage(
                                "..engine..",
                                "..games.*.rules",
                                "java..",
                                "javax.crypto..",
                                "org.jspecify..",
                                "org.bouncycastle..")))
                .check(PRODUCT);
    }

    @Test
    void userInterfacesNeitherWriteTheJournalNorRunRules() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.rollbook..shell..", "dev.rollbook..web..", "dev.rollbook..window..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(JournalWriter|Dice)")
                .check(PRODUCT);
    }

    /** A shared bean would keep the first terminal's console, and print there for all. */
    @Test
    void aComponentThatUsesATerminalsBeanBelongsToThatTerminal() {
        List<Class<?>> users = PRODUCT.stream()
                .filter(type -> type.getPackageName().contains(".shell"))
                .<Class<?>>map(JavaClass::reflect)
                .filter(type -> AnnotatedElementUtils.hasAnnotation(type, Component.class))
                .filter(type -> Stream.of(type.getDeclaredConstructors())
                        .flatMap(constructor -> Stream.of(constructor.getParameterTypes()))
                        .anyMatch(used -> used == Surroundings.class || isPerTerminal(used)))
                .toList();

        assertThat(users).hasSizeGreaterThan(30).allMatch(ArchitectureTest::isPerTerminal);
    }

    private static boolean isPerTerminal(Class<?> type) {
        return AnnotatedElementUtils.hasAnnotation(type, PerTerminal.class);
    }

    @Test
    void everyPackageDeclaresItsNullness() {
        assertThat(PRODUCT).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    private static boolean namesAGame(String source) {
        String code = source.replaceAll("(?s)/\\*.*?\\*/|<!--.*?-->", "")
                .replaceAll("(?m)(^|\\s)//.*", "")
                .replace("Promise.race", "");
        return GAME_NAME.matcher(code.replaceAll("(?<=[a-z])(?=[A-Z])", " ")).find();
    }

    private static String topPackage(String name) {
        return name.replaceFirst("^dev\\.rollbook\\.?(?:(?:record|proof|play|doors)\\.)?(\\w*).*", "$1");
    }
}
