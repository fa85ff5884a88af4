package dev.rollbook.doors.web.http;

import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.record.store.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.util.FileSystemUtils;

/** Sends a {@link Download}. It is written whole first, so a failure is an error and never a cut file. */
final class Downloads extends AbstractHttpMessageConverter<Download> {
    private final Path home;
    private final Meter untilShutdown;

    Downloads(Settings settings, Shutdown shutdown) {
        super(MediaType.ALL);
        this.home = settings.home();
        this.untilShutdown = shutdown.cancelling(Meter.SILENT);
    }

    @Override
    protected boolean supports(Class<?> type) {
        return type == Download.class;
    }

    @Override
    protected Download readInternal(Class<? extends Download> type, HttpInputMessage request) {
        throw new UnsupportedOperationException();
    }

    @Override
    protected void writeInternal(Download download, HttpOutputMessage response) throws IOException {
        Path folder = Files.createTempDirectory(home, ".download-");
        try {
            Path file = folder.resolve(download.name());
            download.writer().accept(file, untilShutdown);
            HttpHeaders headers = response.getHeaders();
            headers.setContentType(MediaType.APPLICATION_NDJSON);
            headers.setContentLength(Files.size(file));
            headers.setContentDisposition(
                    ContentDisposition.attachment().filename(download.name()).build());
            Files.copy(file, response.getBody());
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }
}
