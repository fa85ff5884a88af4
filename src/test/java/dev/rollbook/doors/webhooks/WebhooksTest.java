package dev.rollbook.doors.webhooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.members.Webhooks;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.tasks.TaskQueue;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Receiver;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.Waits;
import dev.rollbook.testing.WithTable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class WebhooksTest extends WithTable {
    private final Receiver receiver = new Receiver();

    @AfterEach
    void closeReceiver() {
        receiver.close();
    }

    @Test
    void anEndedMatchIsTriedAgainUnderOneIdAndInItsGamesOrder() {
        receiver.addedBy(shell).answer(() -> 302);
        long game = table.open(ash, "duel", Map.of("turnSeconds", 3600), null);
        table.join(ash, game, null);
        table.join(misty, game, null);
        table.move(ash, game, "line-up", Map.of("team", Tabletop.TEAM));
        deliverAfter(Duration.ofMinutes(4));
        assertThat(receiver.tries()).isEmpty();
        deliverAfter(Duration.ofMinutes(1));
        table.move(misty, game, "resign", Map.of());
        deliverAfter(Duration.ofSeconds(5));

        assertThat(receiver.tries()).hasSize(2).allMatch(one -> one.path().equals("/secret-path"));
        assertThat(shell.run("webhook", "list").out())
                .containsPattern("2 +HTTP 302")
                .doesNotContain("secret-path");
        restart();
        receiver.answer(() -> 204);
        deliverAfter(Duration.ofSeconds(10));

        List<Receiver.Delivery> taken = receiver.taken();
        assertThat(taken)
                .extracting(one -> one.json().get("type").asString())
                .containsExactly("turn.waiting", "match.ended");
        assertThat(taken.get(0).id())
                .isEqualTo(receiver.tries().get(0).id())
                .isNotEqualTo(taken.get(1).id());
        assertThat(taken.get(0).json().at("/data/awaited")).hasToString("[\"misty\"]");
        assertThat(taken.get(1).json().at("/data/winners")).hasToString("[\"ash\"]");
        assertThat(taken).noneMatch(one -> one.body().contains("pikachu"));
        assertThat(shell.run("webhook", "list").out()).doesNotContain("HTTP");
    }

    @Test
    void namesStayTextInAChatAndInTheLanguageOfWhoeverAddedIt() {
        try (Receiver discord = new Receiver().addedBy(shell, "--format", "discord", "--events", "match.ended")) {
            receiver.addedBy(TestShell.korean(store), "--format", "slack");
            resigned(store.player("@everyone"), store.player("<!channel>"));
            deliverAfter(Duration.ZERO);

            assertThat(receiver.taken().get(0).json().get("text").asString())
                    .contains("승자: @everyone", "&lt;!channel&gt;");
            JsonNode message = discord.taken().get(0).json();
            assertThat(message.get("content").asString()).contains("Won by \\@everyone", "\\<!channel\\>");
            assertThat(message.at("/allowed_mentions/parse")).hasToString("[]");
        }
    }

    @Test
    void aReceiverThatHangsHoldsUpNoMoveAndNoOtherAndIsGivenUpAfterADay() {
        Semaphore answers = new Semaphore(0);
        try (Receiver dead = new Receiver().addedBy(shell)) {
            dead.answer(() -> {
                answers.acquireUninterruptibly();
                return 500;
            });
            receiver.addedBy(shell);
            for (int ended = 1; ended <= 2; ended++) {
                resigned(ash, misty);
                int wanted = ended;
                Waits.until("the other has it", () -> {
                    store.get(TaskQueue.class).startWhatIsDue();
                    return receiver.taken().size() == wanted;
                });
            }
            assertThat(dead.tries()).isEmpty();
            answers.release(100);
            deliverAfter(Duration.ofHours(23));
            assertThat(store.count("tasks")).isEqualTo(2);
            deliverAfter(Duration.ofHours(2));
            assertThat(store.count("tasks")).isZero();
        }
    }

    @Test
    void nothingIsSentAgainByARebuildARestoreOrAnImport() {
        String empty = home.resolve("empty.jsonl.gz").toString();
        String waiting = home.resolve("waiting.jsonl.gz").toString();
        String export = home.resolve("export.jsonl").toString();
        receiver.addedBy(shell);
        assertThat(shell.run("backup", "--file", empty).code()).isZero();
        resigned(ash, misty);
        assertThat(shell.run("backup", "--file", waiting).code()).isZero();
        assertThat(shell.run("export", "--all", "--file", export).code()).isZero();
        deliverAfter(Duration.ZERO);

        for (String command :
                List.of("rebuild", "restore --file " + waiting, "restore --file " + empty, "import --file " + export)) {
            Output done = shell.run(command.split(" "));
            assertThat(done.code()).as(done.err()).isZero();
            deliverAfter(Duration.ofHours(1));
        }
        assertThat(receiver.tries()).hasSize(1);
    }

    @Test
    void aRestoreDoesNotBringBackAReceiverThatWasRemoved() {
        String backup = home.resolve("backup.jsonl").toString();
        receiver.addedBy(shell);

        shell.pipe("backup --file " + backup, "webhook remove 1", "restore --file " + backup)
                .succeeded();

        assertThat(store.get(Webhooks.class).all()).isEmpty();
    }

    @Test
    void badInputNamesItsCauseAndATestSaysWhatTheReceiverAnswered() {
        receiver.addedBy(shell).answer(() -> 404);

        assertThat(shell.run("webhook", "add", "club.example").err()).contains("begins with https://");
        assertThat(shell.run("webhook", "add", receiver.url()).err()).contains("has that address already");
        assertThat(shell.run("webhook", "add", receiver.url() + "2", "--events", "match.over")
                        .err())
                .contains("match.over", "match.ended");
        assertThat(shell.run("webhook", "test", "1").err()).contains("HTTP 404");
        assertThat(shell.run("webhook", "remove", "1").code()).isZero();
        resigned(ash, misty);
        deliverAfter(Duration.ZERO);
        assertThat(receiver.tries()).hasSize(1);
    }

    private void resigned(Player winner, Player loser) {
        table.move(loser, table.duel(winner, loser), "resign", Map.of());
    }

    private void deliverAfter(Duration time) {
        clock.pass(time);
        store.get(Follower.class).catchUp();
        store.get(TaskQueue.class).doWhatIsDue(store.get(TurnReminders.class));
        store.get(TaskQueue.class).doWhatIsDue(store.get(Deliveries.class));
    }
}
