package dev.rollbook.doors.shell.relay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.shell.LocalFiles;
import dev.rollbook.doors.shell.relay.Message.Kind;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.store.FileErrors;
import dev.rollbook.record.store.NewFile;
import dev.rollbook.record.store.StorageFailure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes this process's files for the host, during one request. The terminal may have rights that the host
 * lacks, so it opens only a file whose name was typed.
 */
final class FileService implements AutoCloseable {

    private final LocalFiles files;
    private final List<String> typed = new ArrayList<>();
    private @Nullable InputStream reading;
    private @Nullable NewFile writing;
    private String name = "";

    FileService(LocalFiles files) {
        this.files = files;
    }

    /** Notes arguments, a line or an answer. */
    void heard(List<String> texts) {
        typed.addAll(texts);
    }

    Message answer(Message request) {
        try {
            return Message.of(Kind.YES, carryOut(request));
        } catch (IOException e) {
            return refusal(new Rejection("file.unreadable", name, FileErrors.cause(e)));
        } catch (Failure e) {
            return refusal(e);
        }
    }

    /** Discards a file that was not finished. */
    void closeWriting() {
        NewFile open = writing;
        writing = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (StorageFailure expected) {
            // The write that failed first has been reported.
        }
    }

    @Override
    public void close() {
        closeWriting();
        closeReading();
    }

    private String carryOut(Message request) throws IOException {
        switch (request.kind()) {
            case OPEN -> {
                closeReading();
                name = ifTyped(request.part(0));
                Path file = files.readable(name);
                reading = Files.newInputStream(file);
                return String.valueOf(Files.size(file));
            }
            case READ -> {
                return new String(requireNonNull(reading).readNBytes(Integer.parseInt(request.part(0))), ISO_8859_1);
            }
            case CREATE -> {
                closeWriting();
                writing = files.create(ifTyped(request.part(0)), Boolean.parseBoolean(request.part(1)));
            }
            case WRITE -> requireNonNull(writing).write(request.part(0).getBytes(ISO_8859_1));
            default -> requireNonNull(writing).finish();
        }
        return "";
    }

    private String ifTyped(String file) {
        Pattern whole = Pattern.compile("(?U)(^|[\\s='\"])" + Pattern.quote(file) + "($|[\\s'\"])");
        // In a line, "my games"/all.jsonl is one word.
        if (typed.stream()
                .flatMap(text -> Stream.of(text, text.replaceAll("['\"]", "")))
                .noneMatch(text -> whole.matcher(text).find())) {
            throw new Rejection("relay.not-typed", file);
        }
        return file;
    }

    private void closeReading() {
        try {
            if (reading != null) {
                reading.close();
            }
        } catch (IOException expected) {
            // Nothing more was to be read.
        }
    }

    private static Message refusal(Failure failure) {
        Reason reason = failure.reason();
        return new Message(
                Kind.NO,
                Lists.join(List.of(String.valueOf(failure instanceof Rejection), reason.code()), reason.details()));
    }
}
