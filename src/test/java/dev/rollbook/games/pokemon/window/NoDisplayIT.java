package dev.rollbook.games.pokemon.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Output;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere DISPLAY does not decide")
@Tag("slow")
class NoDisplayIT {

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void pointsToBattleAttack(boolean displayIsNamed, @TempDir Path home) {
        ProcessBuilder process = Jar.in(home).process();
        process.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        if (displayIsNamed) {
            process.environment().put("DISPLAY", home.resolve("gone") + ":0");
        }
        Output output = Jar.finish(process, "adventure new\nbattle window\nbattle window\nbattle attack\n");
        assertThat(output.code()).isEqualTo(1);
        assertThat(output.errors()).hasSize(2).allMatch(line -> line.matches(".*no display.*battle attack"));
        assertThat(output.out()).contains("Turn 1");
    }
}
