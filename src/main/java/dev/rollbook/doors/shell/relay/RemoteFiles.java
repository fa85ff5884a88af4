package dev.rollbook.doors.shell.relay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rollbook.doors.shell.CallerFiles;
import dev.rollbook.doors.shell.Cancelled;
import dev.rollbook.doors.shell.Interruptions;
import dev.rollbook.doors.shell.relay.Message.Kind;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.store.NewFile;
import dev.rollbook.record.store.StorageFailure;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;

/** Another process's files, as a command in this one reads and writes them. {@link FileService} is the other end. */
final class RemoteFiles implements CallerFiles {

    static final int CHUNK_BYTES = 256 << 10;

    private final Wire wire;
    private final Inbox inbox;
    private final Interruptions interruptions;

    RemoteFiles(Wire wire, Inbox inbox, Interruptions interruptions) {
        this.wire = wire;
        this.inbox = inbox;
        this.interruptions = interruptions;
    }

    @Override
    public byte[] head(String typed, int mostBytes) {
        ask(Kind.OPEN, typed);
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        fetch(mostBytes, head::writeBytes);
        return head.toByteArray();
    }

    @Override
    public <T> T read(String typed, Function<Path, T> work) {
        long size = Long.parseLong(ask(Kind.OPEN, typed).part(0));
        Path folder = Path.of(System.getProperty("java.io.tmpdir"));
        // The store may be on the same disk.
        if (size > folder.toFile().getUsableSpace() / 2) {
            throw new Rejection("relay.no-room", typed, folder);
        }
        Path copy = folder.resolve("rollbook-" + UUID.randomUUID());
        try {
            try (NewFile out = NewFile.at(copy, false)) {
                fetch(size, out::write);
                out.finish();
            }
            return work.apply(copy);
        } finally {
            copy.toFile().delete();
        }
    }

    @Override
    public NewFile create(String typed, boolean overwrite) {
        ask(Kind.CREATE, typed, String.valueOf(overwrite));
        return new Outgoing();
    }

    private void fetch(long most, Consumer<byte[]> chunks) {
        for (long left = most; left > 0; ) {
            interruptions.check();
            byte[] chunk = ask(Kind.READ, String.valueOf(Math.min(left, CHUNK_BYTES)))
                    .part(0)
                    .getBytes(ISO_8859_1);
            if (chunk.length == 0) {
                return;
            }
            chunks.accept(chunk);
            left -= chunk.length;
        }
    }

    private Message ask(Kind kind, String... parts) {
        wire.send(kind, parts);
        Message answer = inbox.take();
        return switch (answer.kind()) {
            case YES -> answer;
            case NO ->
                throw Boolean.parseBoolean(answer.part(0))
                        ? new Rejection(answer.part(1), answer.from(2).toArray())
                        : new StorageFailure(new Reason(answer.part(1), answer.from(2)), null);
            default -> throw new Cancelled();
        };
    }

    private final class Outgoing implements NewFile {

        private final ByteArrayOutputStream pending = new ByteArrayOutputStream();

        @Override
        public void write(byte[] bytes) {
            pending.writeBytes(bytes);
            if (pending.size() >= CHUNK_BYTES) {
                flush();
            }
        }

        @Override
        public void finish() {
            flush();
            ask(Kind.FINISH);
        }

        @Override
        public void close() {
            wire.send(Kind.CLOSE);
        }

        private void flush() {
            ask(Kind.WRITE, pending.toString(ISO_8859_1));
            pending.reset();
        }
    }
}
