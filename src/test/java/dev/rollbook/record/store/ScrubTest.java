package dev.rollbook.record.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.members.Actor;
import dev.rollbook.members.Members;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.h2.mvstore.MVStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** An erased name leaves the H2 file at the next clean stop. */
class ScrubTest {
    /** Enough for an index of names to have inner pages, which repeat some of its keys. */
    private static final List<String> NAMES =
            IntStream.range(100, 220).mapToObj(number -> "leaver" + number).toList();

    @TempDir
    Path home;

    @Test
    void noByteOfTheFileHoldsAnErasedNameThoughAKillCameFirst(@TempDir Path killed) throws IOException {
        try (TestStore store = TestStore.with(TestStore.h2(killed))) {
            store.player("stayer");
            List<Player> leavers = store.get(Store.class)
                    .write(tx -> NAMES.stream()
                            .map(name -> Players.register(tx, name))
                            .toList());
            // Others stay among them, or the pages would go with their last key.
            store.get(Store.class)
                    .change(tx -> NAMES.stream()
                            .filter(name -> name.endsWith("0"))
                            .forEach(name -> Players.register(tx, name + "x")));
            leavers.forEach(leaver -> store.get(Members.class).erase(Actor.inShell(), leaver.id()));
            FileSystemUtils.copyRecursively(killed, home);
        }
        Path file = home.resolve("rollbook.mv.db");
        assertThat(Files.readString(file, ISO_8859_1)).as("Before the stop").contains("leaver");

        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            store.count("players");
        }

        // Pages may be compressed, which would hide a name from this search but not from a reader.
        Path expanded = killed.resolve("expanded.mv.db");
        MVStore.compact(file.toString(), expanded.toString(), false, null);
        String bytes = Files.readString(file, ISO_8859_1) + Files.readString(expanded, ISO_8859_1);
        assertThat(Pattern.compile("stayer|leaver\\d{3}(?!x)")
                        .matcher(bytes)
                        .results()
                        .map(MatchResult::group)
                        .distinct())
                .containsExactly("stayer");
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            assertThat(store.count("preferences WHERE name = 'scrub'")).isZero();
            assertThat(store.get(Players.class).find("stayer")).isPresent();
        }
    }
}
