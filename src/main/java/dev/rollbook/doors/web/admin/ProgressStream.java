package dev.rollbook.doors.web.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.views.Json;
import dev.rollbook.doors.web.http.Download;
import dev.rollbook.play.commands.Meter;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.TreeMap;

/** Reports long work in the response itself, one JSON object a line, so it needs no second request to the same node. */
final class ProgressStream implements Meter {
    private final HttpServletResponse response;
    private long percent = -1;

    ProgressStream(HttpServletResponse response) {
        this.response = response;
        response.setContentType(Download.JSON_LINES);
        response.setHeader("X-Accel-Buffering", "no");
    }

    /** A client that has gone makes the write fail, which cancels the work. */
    @Override
    public synchronized void report(long done, long total) {
        long reached = 100 * done / Math.max(1, total);
        if (reached > percent) {
            percent = reached;
            write(new TreeMap<>(Map.of("done", done, "total", total)));
        }
    }

    synchronized void write(Object line) {
        try {
            response.getOutputStream().write((Json.MAPPER.writeValueAsString(line) + "\n").getBytes(UTF_8));
            response.flushBuffer();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
