package dev.rollbook.games.competition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.competition.rules.CompetitionCommand;
import dev.rollbook.games.competition.rules.CompetitionRules;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.games.competition.rules.Fixture.Outcome;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.table.Ending;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.WithTable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A club's competitions from the shell, with nothing that keeps the time. */
class CompetitionsTest extends WithTable {
    private static final Duration WEEK = Duration.ofDays(7);

    @Test
    void aLeagueRunsToItsCupAndOneExportProvesTheChampion() throws IOException {
        long league = started("league", "ash", "misty", "brock", "gary");
        assertThat(shown().at("/fixtures/2/game").isNull()).isTrue();
        assertThat(shell.pipe("player use misty", "match join " + shown().at("/fixtures/0/game"))
                        .err())
                .contains("reserved");
        playOut("gary", "brock", "ash", "misty");
        assertThat(run("competition show --csv").out()).contains("1,gary,9,3,3,0,0", "4,misty,0,3,0,0,3");

        run("player use ash");
        long cup = run("competition new knockout duel from=" + league + " top=3 --json")
                .json()
                .get("game")
                .asLong();
        assertThat(run("competition start --json").json().at("/fixtures/0/players"))
                .hasToString("[\"gary\",null]");
        playOut("ash", "brock", "gary");
        assertThat(run("competition show " + cup).out()).contains("Champion: ash");
        assertThat(run("replay " + cup).out()).contains("Seeds: gary, brock, ash", "(gary, ash): ash wins.");
        assertThat(run("verify " + cup + " --json").json().get("games").asInt()).isEqualTo(10);

        Path file = home.resolve("cup.jsonl");
        run("export " + cup + " --file " + file);
        assertThat(run("verify --file " + file).out()).contains("10 games");
        try (TestStore other = TestStore.in(home.resolve("other"))) {
            TestShell there = TestShell.english(other);
            there.run("import", "--file", file.toString()).succeeded();
            assertThat(there.run("competition", "show", "1", "--json").json().get("table"))
                    .isEqualTo(run("competition show " + cup + " --json").json().get("table"));
            assertThat(there.run("verify", "--all").out()).contains("10 games");
        }
    }

    @Test
    void anImportedOneTakesNoRulingAndNoResultOfAMatchThatIsPlayedOnThere() {
        long cup = started("knockout", "ash", "misty");
        long match = shown().at("/fixtures/0/game").asLong();
        run("export --all --file " + home.resolve("all.jsonl"));

        try (TestStore other = TestStore.in(home.resolve("other"))) {
            TestShell there = TestShell.english(other);
            there.run("import", "--file", home.resolve("all.jsonl").toString()).succeeded();
            other.get(Matches.class).decline(misty, match, Guard.NONE);

            assertThat(there.run("competition", "show", "" + cup, "--json")
                            .json()
                            .get("winners"))
                    .isEmpty();
            assertThat(there.pipe("player use ash", "competition rule 1 winner=ash --reason Mine --game " + cup)
                            .err())
                    .contains("was imported");
        }
    }

    @Test
    void aResultThatItsMatchDoesNotBearOutFailsEveryAudit() {
        long number = started("league", "ash", "misty");
        long match = shown().at("/fixtures/0/game").asLong();
        Fixture fixture =
                store.get(Steward.class).caughtUp(number).state().waiting().get(0);
        win(match, "ash", "misty");
        Fixture.EndedMatch real = FixtureMatches.ended(
                        fixture, store.get(Games.class).load(match))
                .orElseThrow();
        var forged = new CompetitionCommand.EnterResult(
                clock.instant(),
                1,
                new Fixture.EndedMatch(real.id(), real.receipt(), real.endedAt(), real.ending(), Outcome.SECOND));
        run("backup --file " + home.resolve("honest"));
        store.get(Play.class).give(null, number, Guard.NONE, header -> {}, CompetitionRules.V1, game -> forged);
        assertThat(shown().get("winners")).hasToString("[\"misty\"]");

        Path file = home.resolve("forged.jsonl");
        run("export " + number + " --numbers --file " + file);
        for (String audit : List.of(
                "verify " + number,
                "verify --all",
                "verify --file " + file,
                "verify " + number + " --file " + file,
                "import --file " + file)) {
            Output said = shell.run(audit.split(" "));
            assertThat(said.code()).as(audit).isNotZero();
            assertThat(said.out() + said.err()).as(audit).contains(real.id() + ", which did not end as it says");
        }
        run("restore --file " + home.resolve("honest"));
        assertThat(shown().get("winners")).hasToString("[\"ash\"]");
    }

    @Test
    void whoeverCameWinsByWalkoverAndMoreTimeKeepsTheirSeat() {
        started("league", "ash", "misty", "brock", "gary");
        long match = shown().at("/fixtures/0/game").asLong();
        store.get(Matches.class).join(ash, match, null, null, Guard.NONE);
        run("competition rule 1 until=" + clock.instant().plus(WEEK).plusSeconds(60) + " --reason Gary is abroad");

        clock.pass(WEEK);
        assertThat(shown().at("/fixtures/0/result").isNull()).isTrue();
        assertThat(shown().at("/fixtures/1/result/outcome").asString()).isEqualTo("void");
        clock.pass(Duration.ofSeconds(60));

        assertThat(shown().at("/fixtures/0/games")).hasToString("[" + match + "]");
        assertThat(run("competition show --round 1").out()).contains("ash wins by walkover", "neither came");
        assertThat(run("competition show").out())
                .contains("round 2 of 3", "Ruling on fixture 1 by ash: more time. Reason: Gary is abroad");
        assertThat(run("leaderboard duel").out()).doesNotContain("ash");
    }

    @Test
    void aMatchInPlayOutlastsItsRoundsDeadline() {
        started("league", "ash", "misty");
        long match = shown().at("/fixtures/0/game").asLong();
        clock.pass(WEEK.minusSeconds(60));
        Stream.of(ash, misty).forEach(player -> store.get(Matches.class).join(player, match, null, null, Guard.NONE));

        run(Duration.ofSeconds(64));
        assertThat(shown().at("/fixtures/0/result").isNull()).isTrue();
        table.move(ash, match, "resign", Map.of());
        assertThat(shown().get("winners")).hasToString("[\"misty\"]");
    }

    @Test
    void whoeverIsBannedErasedOrLeavesForfeitsWhatIsLeft() {
        started("league", "ash", "misty", "brock", "gary", "may", "dawn");
        run("player ban misty");
        run("player erase brock");
        shell.pipe("player use gary", "competition leave", "player use ash").succeeded();
        playOut("dawn", "may", "ash");

        JsonNode over = shown();
        assertThat(over.get("table").findValuesAsString("points")).containsExactly("15", "12", "9", "3", "0", "0");
        assertThat(over.toString()).doesNotContain("brock");
        assertThat(run("match list").out()).contains("you are in none");
    }

    @Test
    void badInputIsRefusedByItsCauseAndChangesNothing() {
        String invite =
                run("competition new knockout duel --json").json().get("invite").asString();
        run("competition join " + invite);
        refused("competition join " + invite, "entered already");
        refused("competition start", "two entrants");
        refused("competition new league race", "Two players cannot play");
        refused("competition new swiss duel", "league, knockout");
        refused("competition new knockout duel legs=2", "a knockout has one");
        refused("competition new league duel turnSeconds=1", "turnSeconds");
        refused("competition new league duel bots=1", "itself");
        refused("competition new league duel from=1", "not over");
        Stream.of("misty", "brock", "gary")
                .forEach(name -> run("competition add " + store.player(name).name()));
        run("competition start --ratings");
        refused("competition add " + store.player("late").name(), "has started");
        refused("competition rule 1 winner=misty --reason x", "not in fixture 1");
        refused("competition rule 1 --reason x", "one of these");
        refused("competition rule 9 result=draw --reason x", "no fixture 9");

        long match = shown().at("/fixtures/0/game").asLong();
        run("competition rule 1 winner=gary --reason x");
        run("competition rule 2 result=void --reason x");
        assertThat(table.match(match).ending()).isEqualTo(Ending.CANCELLED);
        assertThat(shown().at("/fixtures/2/players")).hasToString("[\"gary\",\"misty\"]");
        refused("competition rule 1 winner=ash --reason x", "round 2 already rests on it");
        run("competition cancel");
        assertThat(table.match(shown().at("/fixtures/2/game").asLong()).isOver())
                .isTrue();
        refused("competition join " + invite, "was cancelled");
    }

    @BeforeEach
    void beAsh() {
        run("player use ash");
    }

    private long started(String format, String... names) {
        run("competition new " + format + " duel title=Spring");
        Stream.of(names)
                .forEach(name -> run("competition add " + store.player(name).name()));
        return run("competition start --json").json().get("game").asLong();
    }

    /** Whoever is named first beats the rest. */
    private void playOut(String... best) {
        for (JsonNode now = shown(); now.get("phase").asString().equals("playing"); now = shown()) {
            for (JsonNode fixture : now.get("fixtures")) {
                if (fixture.get("result").isNull() && !fixture.get("game").isNull()) {
                    List<String> both = Stream.of(best)
                            .filter(name -> fixture.get("players").toString().contains(name))
                            .toList();
                    win(fixture.get("game").asLong(), both.get(0), both.get(1));
                }
            }
        }
    }

    private void win(long match, String winner, String loser) {
        Stream.of(winner, loser)
                .forEach(name -> store.get(Matches.class).join(store.player(name), match, null, null, Guard.NONE));
        assertThat(table.match(match).deadline()).isEqualTo(clock.instant().plus(Duration.ofDays(1)));
        table.move(store.player(loser), match, "resign", Map.of());
    }

    private void refused(String command, String cause) {
        long commands = store.count("commands");
        assertThat(shell.run(command.split(" ")).errors())
                .as(command)
                .singleElement()
                .asString()
                .contains(cause);
        assertThat(store.count("commands")).isEqualTo(commands);
    }

    private JsonNode shown() {
        long latest = run("competition list --json")
                .json()
                .valueStream()
                .mapToLong(row -> row.get("game").asLong())
                .max()
                .orElseThrow();
        return run("competition show " + latest + " --json").json();
    }

    private Output run(String command) {
        return shell.run(command.split(" ")).succeeded();
    }
}
