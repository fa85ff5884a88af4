package dev.rollbook.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Cases;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class DiceTest {

    static List<JsonNode> vectors() {
        return Cases.of("dice");
    }

    @ParameterizedTest
    @MethodSource("vectors")
    void rollsAsPublished(JsonNode vector) {
        Dice dice = new Dice(vector.get("seed").asString());

        assertThat(dice.roll(vector.get("label").asString(), vector.get("bound").asInt()))
                .isEqualTo(vector.get("roll").asInt());
    }

    @Test
    void aRollDoesNotDependOnTheRollsBeforeIt() {
        Dice used = new Dice("42");
        used.roll("anything/else", 10);

        assertThat(used.roll("race/1/1", 10)).isEqualTo(new Dice("42").roll("race/1/1", 10));
    }
}
