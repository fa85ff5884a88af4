package dev.rollbook.testing;

import dev.rollbook.doors.views.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Inputs with their right answers, from src/test/resources/cases. */
public final class Cases {

    private Cases() {}

    public static List<JsonNode> of(String name) {
        return Json.MAPPER
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(Cases.class.getResourceAsStream("/cases/" + name + ".jsonl"))
                .readAll();
    }

    public static List<String> strings(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }
}
