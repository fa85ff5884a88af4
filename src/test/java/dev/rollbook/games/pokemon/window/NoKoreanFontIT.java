package dev.rollbook.games.pokemon.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("display")
class NoKoreanFontIT {

    @Test
    void theWindowIsInEnglishAndTheShellSaysWhy(@TempDir Path home) throws IOException {
        Path fonts = Files.writeString(
                home.resolve("fonts.conf"),
                "<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>" + home
                        + "</cachedir></fontconfig>");
        ProcessBuilder process = Jar.in(home).process();
        // Java keeps its own list of fonts in the user's home.
        process.environment()
                .putAll(Map.of(
                        "ROLLBOOK_LANG",
                        "ko",
                        "FONTCONFIG_FILE",
                        fonts.toString(),
                        "JAVA_TOOL_OPTIONS",
                        "-Duser.home=" + home));

        try (Running shell = new Running(process)) {
            shell.type("adventure new\nbattle window");
            shell.await("the window opens", () -> shell.output().contains(Language.KO.text("window.waiting")));

            assertThat(shell.output()).contains(Language.KO.text("window.no-font"));
        }
    }
}
