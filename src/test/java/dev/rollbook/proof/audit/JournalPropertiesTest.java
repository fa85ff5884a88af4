package dev.rollbook.proof.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.AdventureCommand.QuitAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartBattle;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.forks.Forks;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.springframework.util.FileSystemUtils;

/** What has to hold after any sequence of commands, on the real database. */
@net.jqwik.api.Tag("journal")
class JournalPropertiesTest {

    private static final List<String> PROJECTIONS = List.of("game_summaries", "race_cars", "pokeball", "bag_items");

    /** Each hashed column and the seed, with an expression that gives it another value. */
    private static final List<String> ALTERATIONS = List.of(
            "games SET seed = seed || 'x'",
            "games SET uuid = CAST('00000000-0000-0000-0000-000000000001' AS UUID)",
            "games SET type = CASE type WHEN 'race' THEN 'pokemon' ELSE 'race' END",
            "games SET player_id = (SELECT id FROM players WHERE name = 'nobody')",
            "games SET rules_version = rules_version + 1",
            "games SET dice_algorithm = dice_algorithm || 'x'",
            "games SET commitment = 'x' || SUBSTRING(commitment, 2)",
            "games SET origin = CASE origin WHEN 'played' THEN 'forked' ELSE 'played' END",
            "commands SET command_index = command_index + 1000",
            "commands SET type = type || 'x'",
            "commands SET payload = payload || ' '",
            "commands SET accepted_at = accepted_at + INTERVAL '0.001' SECOND",
            "commands SET event_count = event_count + 1",
            "commands SET hash = 'x' || SUBSTRING(hash, 2)",
            "events SET version = version + 1000",
            "events SET command_index = command_index + 1",
            "events SET type = type || 'x'",
            "events SET schema_version = schema_version + 1",
            "events SET payload = payload || ' '",
            "events SET payload = REPLACE(payload, ':', ':1')");

    private Path home;
    private TestStore store;

    @BeforeProperty
    void open() throws IOException {
        home = Files.createTempDirectory("rollbook");
        store = TestStore.in(home);
        store.player("nobody");
    }

    @AfterProperty
    void close() throws IOException {
        store.close();
        FileSystemUtils.deleteRecursively(home);
    }

    @Property(seed = "1", tries = 25)
    void anySequenceOfCommandsReplaysToTheSameEvents(@ForAll long seed) {
        for (Game<?, ?, ?> played : playAnything(new Random(seed), 20)) {
            Replay replay =
                    store.get(Replayer.class).replay(store.get(Games.class).record(played.number()));

            assertThat(replay.finding()).isNull();
            assertThat(replay.game().events()).isEqualTo(played.events());
        }
    }

    @Property(seed = "2", tries = 15)
    void rebuiltProjectionsEqualLiveOnes(@ForAll long seed, @ForAll boolean emptied) {
        playAnything(new Random(seed), 20);
        List<?> live = projections();
        if (emptied) {
            PROJECTIONS.forEach(table -> store.sql("DELETE FROM " + table));
        } else {
            store.sql("UPDATE game_summaries SET steps = steps + 1");
            store.sql("UPDATE pokeball SET slot = slot + 10");
        }

        assertThat(store.get(Rebuilder.class).rebuild(Meter.SILENT).passed()).isTrue();

        assertThat(projections()).isEqualTo(live);
    }

    @Property(seed = "3", tries = 4)
    void verifyFindsAChangeToTheSeedOrToAnyOneHashedField(@ForAll long seed) {
        Random random = new Random(seed);
        for (String alteration : ALTERATIONS) {
            StoredGame game = playAnything(random, 5).iterator().next().stored();
            String row = switch (alteration.substring(0, alteration.indexOf(' '))) {
                case "games" -> "id = ?";
                case "commands" ->
                    "game_id = ? AND command_index = "
                            + (1 + random.nextInt(game.commands().size()));
                default -> "game_id = ? AND version = " + (1 + random.nextInt(game.version()));
            };
            assertThat(store.get(Verifier.class).verify(game.number()).passed()).isTrue();

            assertThat(store.sql("UPDATE " + alteration + " WHERE " + row, game.number()))
                    .isEqualTo(1);

            assertThat(store.get(Verifier.class).verify(game.number()).verdict())
                    .as(alteration)
                    .isIn(Verdict.ALTERED, Verdict.INCOMPLETE);
            store.sql("UPDATE games SET uuid = ? WHERE id = ?", game.header().id(), game.number());
        }
    }

    private List<?> projections() {
        return PROJECTIONS.stream()
                .map(table -> store.query("SELECT * FROM " + table + " ORDER BY 1, 2"))
                .toList();
    }

    /** Two players give random commands, some of which are refused. Returns each game as it was last shown. */
    private Collection<Game<?, ?, ?>> playAnything(Random random, int commands) {
        Map<Long, Game<?, ?, ?>> games = new LinkedHashMap<>();
        for (int i = 0; i < commands; i++) {
            List<Game<?, ?, ?>> started = List.copyOf(games.values());
            try {
                Game<?, ?, ?> game = started.isEmpty() || random.nextInt(6) == 0
                        ? startAnything(random)
                        : continueAnyhow(started.get(random.nextInt(started.size())), random);
                games.put(game.number(), game);
            } catch (Rejection refused) {
                assertThat(Language.EN.has(refused.reason().code()))
                        .as(refused.getMessage())
                        .isTrue();
            }
        }
        return games.values();
    }

    private Game<?, ?, ?> startAnything(Random random) {
        Player player = store.player(random.nextBoolean() ? "ash" : "지우");
        String seed = "씨" + random.nextInt();
        return switch (random.nextInt(6)) {
            case 0 -> store.add(player, random.nextInt(3) + ",7");
            case 1 -> store.race(player, "가,🚕,c", 1 + random.nextInt(5), seed);
            case 2 -> store.steppedRace(player, "a,b", 1 + random.nextInt(9), seed);
            default -> store.adventure(player, random.nextBoolean() ? "volcano" : "forest", seed);
        };
    }

    private Game<?, ?, ?> continueAnyhow(Game<?, ?, ?> game, Random random) {
        Player player = store.get(Players.class).ownerOf(game.stored());
        int choice = random.nextInt(20);
        if (choice < 2) {
            return store.get(Forks.class)
                    .fork(player, game.stored(), random.nextInt(4), "갈래" + random.nextInt(), Guard.NONE);
        }
        if (game.type().equals(RaceRules.TYPE)) {
            return store.advance(player, game.number(), random.nextInt(3));
        }
        AdventureCommand command = choice == 2
                ? new QuitAdventure()
                : choice < 6 ? new StartBattle(1 + random.nextInt(2), null, choice == 3 ? 1 : null) : new Attack();
        return store.get(Play.class).act(player, PokemonRules.V1, game.number(), state -> command, Guard.NONE);
    }
}
