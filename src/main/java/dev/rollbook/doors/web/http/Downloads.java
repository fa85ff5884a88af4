package dev.rollbook.doors.web.http;

import dev.rollbook.record.store.Settings;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/** Sends an archive as a file. It is written whole first, so a failure is an error and never a cut download. */
@Component
public final class Downloads {
    public static final String JSON_LINES = "application/x-ndjson";

    private final Settings settings;

    Downloads(Settings settings) {
        this.settings = settings;
    }

    public void send(HttpServletResponse response, String name, Consumer<Path> writer) throws IOException {
        Path folder = Files.createTempDirectory(settings.home(), ".download-");
        try {
            Path file = folder.resolve(name);
            writer.accept(file);
            response.setContentType(JSON_LINES);
            response.setContentLengthLong(Files.size(file));
            response.setHeader(
                    HttpHeaders.CONTENT_DISPOSITION,
                    ContentDisposition.attachment().filename(name).build().toString());
            Files.copy(file, response.getOutputStream());
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }
}
