package dev.rollbook.doors.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableDownloadBrowserTest extends InBrowser {

    @TempDir
    Path downloads;

    @Test
    void standingsDownloadFromAnyPageAsTheShellPrintsThem(@TempDir Path home) throws IOException {
        try (TestStore store = TestStore.in(home);
                Site own = new Site(store, Site.NO_LIMITS)) {
            Player player = store.player("지우, \"2\"");
            store.race(player, "=1+1,007,1e3,2/5,-1,5.0%,a;=1,true,포비,12", 2, null);
            for (String team : List.of("a", "b")) {
                store.race(
                        player,
                        IntStream.range(0, 100).mapToObj(n -> team + n).collect(Collectors.joining(",")),
                        1,
                        null);
            }
            browser.open(own.server.url() + "/standings?type=race&cursor=50");

            String file = downloaded("standings");

            assertThat(file).hasLineCount(211).contains(",'=1+1,", ",포비,");
            assertThat(file)
                    .isEqualToNormalizingNewlines(TestShell.english(store)
                            .run("leaderboard", "race", "--csv")
                            .out());
        }
    }

    @Test
    void aPlayersGamesHaveNumbersAndTimesThatASpreadsheetReads() throws IOException {
        long game = site.store.add(signInAsNewPlayer().player(), "1,2").number();
        visit("/");

        assertThat(downloaded("games").lines().skip(1))
                .singleElement()
                .asString()
                .matches(game + ",calculator,finished,.*,\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d");
    }

    private String downloaded(String table) throws IOException {
        browser.driver()
                .executeCdpCommand(
                        "Browser.setDownloadBehavior",
                        Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        browser.click("[data-csv=" + table + "]");
        Path file = downloads.resolve("rollbook-" + table + ".csv");
        browser.until(page -> file.toFile().length() > 0);
        return Files.readString(file, UTF_8);
    }
}
