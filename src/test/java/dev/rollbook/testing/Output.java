package dev.rollbook.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** What a run of the program printed, and its exit code. */
public record Output(int code, String out, String err) {

    /** Standard output, which has to be one line of JSON. */
    public JsonNode json() {
        assertThat(out).as(err).hasLineCount(1);
        return Json.MAPPER.readTree(out);
    }

    public List<JsonNode> jsonLines() {
        return out.lines().map(Json.MAPPER::readTree).toList();
    }

    public List<String> errors() {
        return err.lines().filter(line -> line.startsWith("[ERROR]")).toList();
    }

    public Output succeeded() {
        assertThat(code).as(err).isZero();
        return this;
    }
}
