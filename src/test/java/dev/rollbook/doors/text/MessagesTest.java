package dev.rollbook.doors.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MessagesTest {

    private static final Pattern VALUE = Pattern.compile("\\{(\\d)");

    static List<String> bundles() {
        return Messages.builtInBundles();
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void neitherLanguageLacksAKeyOrAValue(String name) {
        ResourceBundle korean = bundle(name, Language.KO);
        ResourceBundle english = bundle(name, Language.EN);

        assertThat(korean.getLocale()).isNotEqualTo(english.getLocale());
        assertThat(korean.keySet()).isNotEmpty().isEqualTo(english.keySet());
        korean.keySet().stream()
                // A wrong choice lists the ids in English, and the names in Korean.
                .filter(key -> !english.getString(key).contains("Choose from"))
                .forEach(key ->
                        assertThat(values(korean.getString(key))).as(key).isEqualTo(values(english.getString(key))));
    }

    @Test
    void noKeyStandsInTwoBundles() {
        assertThat(bundles().stream().flatMap(name -> bundle(name, Language.EN).keySet().stream()))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyKeyThatTheCodeSpellsOutHasAMessage() throws IOException {
        Pattern use = Pattern.compile(
                "(?:new Rejection|new UsageError|Reason\\.of|(?<!options|given)\\.text|\\.notice|\\.hint|Verdict\\.[A-Z]+,)"
                        + "\\(?\\s*\"([a-z][a-z.-]*[a-z])\"[,)]");
        Set<String> keys = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                use.matcher(Files.readString(file)).results().forEach(match -> keys.add(match.group(1)));
            }
        }

        assertThat(keys)
                .hasSizeGreaterThan(100)
                .filteredOn(key -> !Language.EN.has(key))
                .isEmpty();
    }

    @Test
    void aPlugInThatIsBuiltAgainWithoutItsTextsLosesThem(@TempDir Path jar) throws IOException {
        Path texts = Files.createDirectories(jar.resolve("games/rebuilt")).resolve("text_en.properties");
        Files.writeString(texts, "type.rebuilt=First build");
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            Messages.addPlugIn("rebuilt", loader);
            assertThat(Language.EN.word("type", "rebuilt")).isEqualTo("First build");

            Files.delete(texts);
            Messages.addPlugIn("rebuilt", loader);
            assertThat(Language.EN.word("type", "rebuilt")).isEqualTo("rebuilt");
        }
    }

    @Test
    void aValueCannotMoveTheCursorOrBreakTheLine() {
        assertThat(Language.EN.text("player.unknown", "a\u001B[2J\n$1{0}"))
                .isEqualTo("There is no player named \"a\\u001B[2J\\u000A$1{0}\".");
    }

    @Test
    void englishCountsAgreeWithTheirNouns() {
        assertThat(Language.EN.text("verify.all", 1, 1200)).isEqualTo("Verified: 1 game, 1200 events.");
    }

    @ParameterizedTest
    @CsvSource({
        "빌런, 화산, 빌런과 함께 화산으로",
        "피카츄, 바다, 피카츄와 함께 바다로",
        "2, 동굴, 2와 함께 동굴로",
        "10, 7, 10과 함께 7로",
        "Kai, a3, Kai와(과) 함께 a3(으)로",
        "와(과), 3, 와(과)와(과) 함께 3으로"
    })
    void aKoreanParticleSuitsTheWordBeforeIt(String friend, String place, String sentence) {
        assertThat(Language.KO.text("pokemon.arrival", place, friend)).startsWith(sentence);
    }

    private static ResourceBundle bundle(String name, Language language) {
        return ResourceBundle.getBundle(name, language.locale());
    }

    private static Set<String> values(String message) {
        return VALUE.matcher(message).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }
}
