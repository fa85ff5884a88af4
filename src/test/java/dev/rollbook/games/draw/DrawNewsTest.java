package dev.rollbook.games.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.webhooks.Deliveries;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.tasks.TaskQueue;
import dev.rollbook.testing.Receiver;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DrawNewsTest extends WithDraws {

    @Test
    void theAnnouncementAndThenTheWinnersAreSentWithNothingThatOnlyAnOrganiserMaySee() {
        try (Receiver program = new Receiver().addedBy(shell);
                Receiver chat = new Receiver().addedBy(shell, "--format", "slack", "--events", "draw.drawn")) {
            openDraw();
            String code = seal();
            JsonNode draw = drawn();
            deliver();

            List<JsonNode> news =
                    program.taken().stream().map(Receiver.Delivery::json).toList();
            assertThat(news).extracting(one -> one.get("type").asString()).containsExactly("draw.sealed", "draw.drawn");
            assertThat(news.get(0).at("/data/code").asString()).isEqualTo(code);
            assertThat(news.get(0).at("/data/picks"))
                    .as("as it stood when it was sealed")
                    .isEmpty();
            assertThat(news.get(0).get("text").asString()).contains("Raffle", "Code: " + code, "" + ROUND);
            assertThat(news.get(1).at("/data/winners")).hasSize(2).isEqualTo(draw.get("winners"));
            assertThat(chat.taken())
                    .singleElement()
                    .satisfies(one -> assertThat(one.json().get("text").asString())
                            .contains(
                                    "Bike: " + draw.at("/winners/0/name").asString(),
                                    "Mug: " + draw.at("/winners/1/name").asString()));
            assertThat(news.toString())
                    .doesNotContain(store.get(GameLinks.class)
                            .of(1, GameLink.Kind.ORGANISER)
                            .orElseThrow());
        }
    }

    @Test
    void aNameThatIsForgottenWhileItsWebhookWaitsIsNotSent() {
        try (Receiver receiver = new Receiver().addedBy(shell, "--events", "draw.drawn")) {
            openDraw();
            seal();
            JsonNode winners = drawn().get("winners");
            store.get(Follower.class).catchUp();
            run("draw", "forget", winners.at("/0/number").asString());
            deliver();

            assertThat(receiver.taken())
                    .singleElement()
                    .satisfies(one -> assertThat(one.json().at("/data/winners").toString()
                                    + one.json().get("text"))
                            .contains(winners.at("/1/name").asString())
                            .doesNotContain(winners.at("/0/name").asString()));
        }
    }

    private void deliver() {
        store.get(Follower.class).catchUp();
        store.get(TaskQueue.class).doWhatIsDue(store.get(Deliveries.class));
    }
}
