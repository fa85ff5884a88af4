package dev.rollbook.play.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Json;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.engine.Lists;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.play.table.Phase;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.PlugIns;
import dev.rollbook.testing.WithTable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A plug-in gets a second version with more moves while games of the first are running. */
class RulesVersionsTest extends WithTable {

    @Test
    void aGameForOneKeepsTheMovesOfItsVersion() {
        PlugIns.install(home, "Guess", "guess");
        restart();
        long old = table.open(ash, "guess", Map.of(), null);
        upgrade("Guess", "1, 10)", "1, 10 * version())");
        long fresh = table.open(ash, "guess", Map.of(), null);

        assertThat(offered(old)).hasSize(10);
        assertThat(offered(fresh)).hasSize(20);
        assertThatThrownBy(() -> move(old, "guess", Map.of("number", 20))).hasMessageContaining("given.number");
        move(old, "guess", Map.of("number", 10));
        move(fresh, "guess", Map.of("number", 20));
    }

    @Test
    void aMatchKeepsTheMovesAndSeatsOfItsVersion() {
        PlugIns.install(home, "Pennies", "pennies");
        restart();
        long old = table.open(ash, "pennies", Map.of(), null);
        upgrade(
                "Pennies",
                "private static final List<String> SIDES = List.of(\"heads\", \"tails\");",
                "private final List<String> SIDES = List.of(\"heads\", \"tails\", \"edge\").subList(0, 1 + version());",
                "Seats.exactly(2)",
                "Seats.exactly(1 + version())");
        long fresh = table.open(ash, "pennies", Map.of(), null);
        for (long game : List.of(old, fresh)) {
            table.join(ash, game, null);
            table.join(misty, game, null);
        }
        assertThat(table.match(old).phase()).isEqualTo(Phase.PLAYING);
        assertThat(table.match(fresh).phase()).isEqualTo(Phase.OPEN);
        table.join(store.player("brock"), fresh, null);

        assertThat(offered(old).findValuesAsString("side")).containsExactly("heads", "tails");
        assertThat(offered(fresh).findValuesAsString("side")).containsExactly("heads", "tails", "edge");
        assertThatThrownBy(() -> move(old, "show", Map.of("side", "edge"))).hasMessageContaining("given.choice");
        move(old, "show", Map.of("side", "tails"));
        move(fresh, "show", Map.of("side", "edge"));
    }

    private void upgrade(String example, String... changes) {
        String versions = """
                static final class First extends %s { public int version() { return 1; } }
                public int version() { return 2; }
                public List<Rules<State, Command, Event>> versions() { return List.of(new First(), this); }
                public Command start(""".formatted(example);
        List<String> all = Lists.join(
                List.of("public final class", "public class", "public Command start(", versions), List.of(changes));
        PlugIns.install(home, example, example.toLowerCase(Locale.ROOT), all.toArray(String[]::new));
        restart();
    }

    private void move(long game, String move, Map<String, ?> arguments) {
        store.get(GenericPlay.class).move(ash, game, move, arguments, Guard.NONE);
    }

    private JsonNode offered(long game) {
        return Json.MAPPER
                .valueToTree(
                        store.get(GameViews.class).of(store.get(Games.class).load(game), new Viewer(ash, Language.EN)))
                .get("moves");
    }
}
