package dev.rollbook;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.rollbook.engine.Dice;
import dev.rollbook.journal.JournalWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.rollbook");

    @ParameterizedTest(name = "{0} uses only {1}")
    @CsvSource({
        "engine, ''",
        "games, engine",
        "store, engine",
        "journal, engine store",
        "projections, engine games store journal",
        "play, engine games store journal projections",
        "access, engine store journal play",
        "audit, engine store journal projections play",
        "archive, engine store journal projections play audit access",
        "simulation, engine games store journal play",
        "text, engine games journal audit",
        "views, engine games journal projections access audit",
        "h2console, engine store access text",
        "window, engine games journal play text"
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

        assertThat(used).contains(from).isSubsetOf(permitted);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.rollbook.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void gamesDoNotKnowEachOther() {
        slices().matching("dev.rollbook.games.(*)..")
                .should()
                .notDependOnEachOther()
                .check(PRODUCT);
    }

    @Test
    void rulesUseOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage("..engine..", "..games..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.rollbook..", "java..", "javax.crypto..", "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void rulesHaveNoClockLocaleRandomnessFloatingPointOrUnorderedCollection() {
        noClasses()
                .that()
                .resideInAPackage("dev.rollbook.games..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(time\\..*|io\\..*|nio\\.file\\..*|security\\..*|lang\\.(System|Character|Double|Float)"
                                + "|util\\.(Date|.*Random|Set|Hash.*))|double|float")
                .check(PRODUCT);
        assertThat(PRODUCT.stream()
                        .filter(type -> topPackage(type.getPackageName()).equals("games"))
                        .flatMap(type -> type.getMethodCallsFromSelf().stream())
                        .map(JavaMethodCall::getName))
                .contains("roll")
                .doesNotContain("random", "randomUUID", "getDefault", "entrySet", "keySet");
    }

    @Test
    void userInterfacesNeitherWriteTheJournalNorRunRules() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.rollbook.shell..", "dev.rollbook.web..", "dev.rollbook.window..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(JournalWriter.class, Dice.class)
                .check(PRODUCT);
    }

    @Test
    void everyPackageDeclaresItsNullness() {
        assertThat(PRODUCT).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    private static String topPackage(String name) {
        return name.replaceFirst("^dev\\.rollbook\\.?(\\w*).*", "$1");
    }
}
