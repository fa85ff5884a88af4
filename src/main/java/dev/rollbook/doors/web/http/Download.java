package dev.rollbook.doors.web.http;

import dev.rollbook.play.commands.Meter;
import java.nio.file.Path;
import java.util.function.BiConsumer;

/** An archive that a route answers with. The meter that its writer gets cancels the work when the server stops. */
public record Download(String name, BiConsumer<Path, Meter> writer) {
    public static final String JSON_LINES = "application/x-ndjson";
}
