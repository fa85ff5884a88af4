package dev.rollbook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Output;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The built jar, stopped and started again. */
class RollbookIT {

    @TempDir
    Path home;

    @Test
    void aBattleGoesOnAfterARestartWithTheSameHpAndTheSameRolls() {
        Jar jar = Jar.in(home);
        String start = "adventure new --place volcano --seed 1 --json";
        String attack = "battle attack --json";
        JsonNode stopped = jar.pipe("player use 지우 --json", start, attack)
                .succeeded()
                .jsonLines()
                .get(2);

        List<JsonNode> resumed = jar.pipe("battle status --json", attack, start, attack, attack)
                .succeeded()
                .jsonLines();

        assertThat(resumed.get(0).get("player").asString()).isEqualTo("지우");
        assertThat(resumed.get(0).get("battle")).isEqualTo(stopped.get("battle"));
        assertThat(resumed.get(0).at("/battle/player/hp").asInt()).isEqualTo(21);
        assertThat(resumed.get(1).findValues("payload"))
                .hasSize(2)
                .isEqualTo(resumed.get(4).findValues("payload"));
    }

    @Test
    void aReplayPrintsTheRaceAndNamesARollThatWasEditedInTheFile() throws SQLException {
        Jar jar = Jar.in(home);
        Output race = jar.run("race", "pobi,woni,jun", "5", "--seed", "42").succeeded();
        assertThat(race.err()).hasLineCount(3);
        assertThat(jar.run("replay", "1").succeeded().out())
                .isEqualTo(race.out())
                .endsWith("Winners : jun\n");

        try (Connection connection = DriverManager.getConnection("jdbc:h2:" + home.resolve("rollbook"), "sa", "")) {
            connection.createStatement().execute("UPDATE events SET payload = REPLACE(payload, '[0,1,6]', '[0,7,6]')");
        }

        Output replay = jar.run("replay", "1");
        assertThat(replay.errors())
                .containsExactly("[ERROR] Altered: game 1, round 3, woni: stored 7, the seed gives 1");
        assertThat(replay.code()).isEqualTo(4);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNewDataFolderIsPrivateAndALostResultIsAnError() throws IOException {
        Path fresh = home.resolve("fresh");

        Output output = Jar.finish(Jar.in(fresh).process("version").redirectOutput(new File("/dev/full")), "");

        assertThat(output.errors()).singleElement().asString().contains("standard output");
        assertThat(output.code()).isEqualTo(1);
        assertThat(Files.getPosixFilePermissions(fresh)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void withoutAUtf8LocaleKoreanIsStillPrinted() {
        ProcessBuilder process = Jar.in(home).process();
        process.environment().putAll(Map.of("LC_ALL", "C", "ROLLBOOK_LANG", "ko"));

        Output output = Jar.finish(process, "race 가나다라마바 1\n");

        assertThat(output.err()).startsWith("[ERROR] 자동차 이름이 너무 깁니다: \"가나다라마바\"");
        assertThat(output.code()).isEqualTo(1);
    }
}
