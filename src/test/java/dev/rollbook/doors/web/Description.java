package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.rollbook.testing.Http;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Holds real answers to {@code /v3/api-docs}. A field that the document leaves out is a fault too. */
final class Description {
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static Description shared;

    final JsonNode document;

    private Description(JsonNode document) {
        this.document = document;
        // These stand beside a game's own fields, which would count as unknown.
        JsonNode beside = document.at("/components/schemas/GameView/allOf/0/anyOf");
        document.findParents("$ref").stream()
                .filter(reference -> beside.valueStream().noneMatch(branch -> branch == reference))
                .forEach(reference -> ((ObjectNode) reference).put("unevaluatedProperties", false));
    }

    static synchronized Description shared() {
        if (shared == null) {
            shared = new Description(Site.shared().stranger.get("/v3/api-docs").json());
        }
        return shared;
    }

    /** The path is the document's, such as {@code /api/v1/games/{game}}. */
    void check(String method, String path, Http.Answer answer) {
        JsonNode answers = document.path("paths")
                .path(path)
                .path(method.toLowerCase(Locale.ROOT))
                .path("responses");
        String status = String.valueOf(answer.status());
        JsonNode described = answers.path(answer.status() >= 400 && !answers.has(status) ? "default" : status);
        String what = method + " " + path + " " + status;
        assertThat(described.isObject()).as("%s is described", what).isTrue();
        if (answer.body().isEmpty()) {
            return;
        }
        String type = answer.header("Content-Type").replaceFirst(";.*", "");
        assertThat(described.path("content").propertyNames()).as(what).contains(type);
        if (type.matches("application/(problem\\+)?json")) {
            assertThat(faults(described.path("content").path(type).required("schema"), answer.json()))
                    .as("%s: %s", what, answer.body())
                    .isEmpty();
        }
    }

    List<String> faults(JsonNode schema, JsonNode value) {
        ObjectNode whole = ((ObjectNode) schema).deepCopy().set("components", document.get("components"));
        return SCHEMAS.getSchema(whole).validate(value).stream()
                .map(Object::toString)
                .toList();
    }
}
