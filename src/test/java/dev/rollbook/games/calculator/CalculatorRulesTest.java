package dev.rollbook.games.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.calculator.rules.Calculate;
import dev.rollbook.games.calculator.rules.CalculationEvent;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationCompleted;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationRejected;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationRequested;
import dev.rollbook.games.calculator.rules.CalculatorRules;
import dev.rollbook.games.calculator.rules.Fault;
import dev.rollbook.testing.Cases;
import dev.rollbook.testing.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class CalculatorRulesTest {

    static List<JsonNode> cases() {
        return Cases.of("calculator");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void addsAsPublished(JsonNode expected) {
        String input = expected.get("input").asString();

        List<CalculationEvent> events = calculate(input);

        assertThat(events).hasSize(2).startsWith(new CalculationRequested(input));
        if (expected.has("sum")) {
            assertThat(events)
                    .endsWith(new CalculationCompleted(expected.get("sum").asString()));
        } else {
            assertThat(events.get(1)).isInstanceOf(CalculationRejected.class);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,0|ZERO|2|0",
                "1,000|LEADING_ZERO|2|000",
                "-4,5|NEGATIVE|1|-4",
                "1:2:4.5|DECIMAL|3|4.5",
                "4,,5|EMPTY_PLACE|2|''",
                "4;5|NOT_A_NUMBER|1|4;5",
                "//7\\n475|BAD_DELIMITER|0|7",
                "//;4;5|BAD_HEADER|0|//;4;5"
            })
    void namesThePartAtFault(String input, Fault fault, int place, String part) {
        assertThat(calculate(input)).endsWith(new CalculationRejected(fault, place, part));
    }

    @Test
    void aLineEndFromWindowsClosesTheHeaderToo() {
        assertThat(calculate("//;\r\n1;2\r\n")).endsWith(new CalculationCompleted("3"));
    }

    @Test
    void takesAHundredThousandCharactersAndNoMore() {
        assertThat(calculate("9".repeat(99_998) + ",1")).endsWith(new CalculationCompleted("1" + "0".repeat(99_998)));
        Scenario.of(CalculatorRules.LATEST, "unused")
                .refuses(new Calculate("1".repeat(100_001)), "calculator.too-long");
    }

    @Test
    void refusesTextThatHasNoUtf8Form() {
        Scenario.of(CalculatorRules.LATEST, "unused").refuses(new Calculate("1,\uD83D"), "input.garbled");
    }

    private static List<CalculationEvent> calculate(String input) {
        return Scenario.of(CalculatorRules.LATEST, "unused").when(new Calculate(input));
    }
}
