package dev.rollbook.play.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.testing.PlugIns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs {@code game check} on games that each go wrong in one way. */
class LeaksTest {

    @TempDir
    static Path classes;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile() {
        PlugIns.run(
                "javac",
                "-proc:none",
                "-cp",
                PlugIns.api().toString(),
                "-d",
                classes.toString(),
                "src/test/resources/plug-ins/cups/Cups.java");
    }

    @ParameterizedTest
    @CsvSource({
        "View, view",
        "Dealing, event",
        "Echo, event",
        "Text, text",
        "Headline, headline",
        "Moves, moves",
        "Refusal, rejection"
    })
    void aLeakIsCaughtWithItsChannelAndItsSeed(String game, String channel) throws IOException {
        Conformance.Result result = check("Cups$" + game);
        Conformance.Fault fault = result.fault();

        assertThat(fault.reason().code()).isEqualTo("check.leak");
        assertThat(fault.channel()).isEqualTo(channel);
        assertThat(fault.seed()).isEqualTo("check/" + result.games());
        assertThat(check("Cups$" + game).fault()).isEqualTo(fault);
        assertThat(String.join("\n", result.lines(Language.EN)))
                .contains("roll(\"die/", fault.seed(), "new cups seats=");
    }

    @Test
    void aGameThatLeaksNothingPassesAndSoDoesOneThatSaysItIsOpen() throws IOException {
        assertThat(check("Cups").fault()).isNull();
        assertThat(check("Cups$Open").fault()).isNull();
        assertThat(check("Cups$Everything").fault().reason().code()).isEqualTo("check.hides-nothing");
    }

    @Test
    void everyVersionIsPlayedAndLeavingIsTried() throws IOException {
        Conformance.Result mended = check("Cups$Mended");

        assertThat(mended.games()).isGreaterThan(40);
        assertThat(mended.fault().version()).isEqualTo(1);
        assertThat(check("Cups$Leaver").fault().reason().code()).isEqualTo("check.cannot-leave");
    }

    private Conformance.Result check(String game) throws IOException {
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve(GameDefinition.class.getName()),
                game);
        Path games = Files.createTempDirectory(folder, "games");
        PlugIns.run("jar", "--create", "--file", games.resolve("cups.jar").toString(), "-C", classes.toString(), ".");
        return Conformance.check(
                new GameTypes(List.of(), games).named("cups"), 40, Conformance.SEED, (done, total) -> {});
    }
}
