package dev.rollbook.games.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.games.draw.rules.DrawCommand;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.games.draw.rules.Entry;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.testing.BeaconRelay;
import dev.rollbook.testing.ForgedExport;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Each act fails against the announced code and its time, or changes nothing. */
@Tag("slow")
@Tag("journal")
class DishonestOperatorTest extends WithDraws {

    private static final String MALLORY = KeptName.of("0".repeat(32), "Mallory").entry();

    private String code;

    @BeforeEach
    void sealAndAnnounce() {
        openDraw();
        run("backup", "--file", file("open.jsonl"));
        code = seal();
    }

    @ParameterizedTest
    @ValueSource(strings = {"add", "drop", "renumber", "replace", "tickets"})
    void aListThatIsChangedAfterSealingFailsEvenWithFreshHashes(String act) throws IOException {
        drawn();
        List<Entry> honest = state().entrants().stream()
                .map(one -> new Entry(one.entry(), one.tickets()))
                .toList();
        List<Entry> forged = new ArrayList<>(honest);
        switch (act) {
            case "add" -> forged.add(new Entry(MALLORY, 1));
            case "drop" -> forged.remove(4);
            case "renumber" -> Collections.swap(forged, 0, 1);
            case "replace" -> forged.set(0, new Entry(MALLORY, 1));
            default -> forged.set(0, new Entry(honest.get(0).entry(), 1000));
        }
        UnaryOperator<String> edit = payload ->
                payload.replace(Json.MAPPER.writeValueAsString(honest), Json.MAPPER.writeValueAsString(forged));

        // The list alone is edited, under the announced code.
        Path export = Path.of(export());
        Files.writeString(
                export,
                new ForgedExport(Files.readString(export))
                        .edit("Open", edit)
                        .edit("Entered", edit)
                        .text());
        assertFails("event 3", "verify", "--file", export.toString(), "--code", code);

        // The whole draw is run again on the other list, which makes a sound record with another code.
        Play play = store.get(Play.class);
        Player ash = store.player("ash");
        long again = play.start(
                        ash, DrawRules.V1, new DrawCommand.Open(state().terms(), forged), Seed.random(), Guard.NONE)
                .number();
        play.act(ash, DrawRules.V1, again, draw -> new DrawCommand.Seal(ROUND), Guard.NONE);
        run("draw", "settle", SIGNATURE);
        run("verify", "--file", export());
        assertFails("not the draw that was announced", "verify", "--file", export(), "--code", code);
    }

    @Test
    void aRenamedEntrantIsShownToNobodyAndFailsTheAudit() {
        int winner = drawn().at("/picks/0").asInt();
        store.sql(
                "UPDATE kept_names SET name = 'Mallory' WHERE entry = ?",
                state().entrants().get(winner).entry());

        assertThat(run("draw", "show").out()).doesNotContain("Mallory");
        assertFails("is not the one that was entered", "verify", "--all");
        assertFails("does not match its hash", "verify", "--file", export(), "--code", code);
    }

    @Test
    void aNameWithoutItsSaltCountsAsForgotten() {
        int winner = drawn().at("/picks/0").asInt();
        store.sql(
                "UPDATE kept_names SET name = 'Mallory', salt = NULL WHERE entry = ?",
                state().entrants().get(winner).entry());

        assertThat(run("draw", "show", "--json").out())
                .doesNotContain("Mallory")
                .contains("\"forgotten\":1");
        assertThat(run("verify", "--file", export(), "--code", code).out())
                .doesNotContain("Mallory")
                .contains("1 entry with 1 ticket has no name");
    }

    @Test
    void aSealAfterTheRoundIsRefusedAndWithoutARelayFailsAgainstTheTimeOfItsAnnouncement() {
        world.set(ROUND_TIME.plusSeconds(60));
        openDraw();
        assertThat(shell.run("draw", "seal").err()).contains("clock is behind");

        relay.goDown();
        String late = seal();
        run("draw", "settle", SIGNATURE);

        assertFails(
                "its round came out at " + DrawTimes.shown(ROUND_TIME, ZoneOffset.UTC),
                "verify",
                "--file",
                export(),
                "--code",
                late,
                "--announced",
                world.instant().toString());
        assertFails("its round came out", "verify", "last", "--code", late, "--announced", ROUND_TIME.toString());
        run(
                "verify",
                "1",
                "--code",
                code,
                "--announced",
                ROUND_TIME.minusSeconds(1).toString());
    }

    @Test
    void aFalseTimeInTheRecordReachesNoVerdict() throws IOException {
        drawn();
        Path export = Path.of(export());
        UnaryOperator<String> later =
                payload -> payload.replace("\"drawAt\":null", "\"drawAt\":\"2031-01-01T00:00:00.000Z\"");
        Files.writeString(
                export,
                new ForgedExport(Files.readString(export))
                        .edit("Open", later)
                        .edit("Opened", later)
                        .text());

        assertThat(run("verify", "--file", export.toString(), "--code", code, "--json")
                        .out())
                .contains("before " + DrawTimes.shown(ROUND_TIME, ZoneOffset.UTC))
                .doesNotContain("2031-");
    }

    @Test
    void anotherRoundOrABentSignatureSettlesNothing() throws IOException {
        String other = BeaconRelay.signatureOf(1000);
        String bent = "a" + SIGNATURE.substring(1);
        for (String value : List.of(other, bent)) {
            assertThat(shell.run("draw", "settle", value).err()).contains("not drand's signature");
        }
        drawn();
        String honest = Files.readString(Path.of(export()));

        UnaryOperator<String> bend = payload -> payload.replace(SIGNATURE, bent);
        Files.writeString(
                Path.of(file("bent")),
                new ForgedExport(honest)
                        .edit("Settle", bend)
                        .edit("Drawn", bend)
                        .text());
        assertFails("not one that the rules accept", "verify", "--file", file("bent"), "--code", code);

        UnaryOperator<String> swap =
                payload -> payload.replace(SIGNATURE, other).replace(":" + ROUND, ":1000");
        Files.writeString(
                Path.of(file("swapped")),
                new ForgedExport(honest)
                        .edit("Seal", swap)
                        .edit("Sealed", swap)
                        .edit("Settle", swap)
                        .edit("Drawn", swap)
                        .text());
        assertFails("event 3", "verify", "--file", file("swapped"), "--code", code);
    }

    @Test
    void aRestoreAndASecondSealGiveTheSameWinnersOrAnotherCode() {
        JsonNode first = drawn();

        run("restore", "--file", file("open.jsonl"));
        assertFails("it is not sealed", "verify", "1", "--code", code);
        setTime(ROUND_TIME.minusSeconds(300));
        assertThat(seal()).isEqualTo(code);
        assertThat(drawn().get("picks")).isEqualTo(first.get("picks"));

        run("restore", "--file", file("open.jsonl"));
        assertThat(seal()).isNotEqualTo(code);
        assertFails("not the draw that was announced", "verify", "--file", export(), "--code", code);
    }

    @Test
    void aServerThatStopsForGoodChangesNothing() {
        String sealed = export();
        JsonNode honest = drawn();
        try (TestStore elsewhere = TestStore.with(TestStore.h2(folder.resolve("member")))) {
            TestShell member = TestShell.english(elsewhere);
            assertThat(member.run("verify", "--file", sealed, "--code", code)
                            .succeeded()
                            .out())
                    .contains("nobody has been picked");
            JsonNode finished = member.run("verify", "--file", sealed, "--code", code, "--value", SIGNATURE, "--json")
                    .succeeded()
                    .json();
            assertThat(finished.at("/result/winners")).hasSize(2).isEqualTo(honest.get("winners"));
            assertThat(member.run("verify", "--file", sealed, "--value", BeaconRelay.signatureOf(1))
                            .code())
                    .isEqualTo(1);
        }
    }

    @Test
    void anotherGameIsNotTheAnnouncedDraw() {
        run("race", "a,b", "1");
        assertFails("not a draw", "verify", "--file", export(), "--code", code);
        assertThat(shell.run("verify", "--code", code).code()).isEqualTo(2);
        assertThat(shell.run("verify", "1", "--code", code.substring(0, 12)).err())
                .contains("all 64");
    }

    private void assertFails(String why, String... command) {
        Output output = shell.run(command);
        assertThat(output.code()).as(output.out() + output.err()).isEqualTo(4);
        assertThat(output.err()).contains(why);
        assertThat(output.out()).doesNotContain("Verified", "same chance");
    }
}
