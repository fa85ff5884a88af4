package dev.rollbook.doors.shell.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.shell.relay.Message.Kind;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;

/** Messages over a socket. Any failure reads as the end of the connection. */
final class Wire implements AutoCloseable {

    private final SocketChannel channel;
    private final DataInputStream in;

    Wire(SocketChannel channel) {
        this.channel = channel;
        this.in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
    }

    void send(Kind kind, String... parts) {
        send(Message.of(kind, parts));
    }

    /** Not through a stream: on Java 17 that would wait for the read in progress. */
    synchronized void send(Message message) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            out.writeUTF(message.kind().name());
            out.writeInt(message.parts().size());
            for (String part : message.parts()) {
                byte[] text = part.getBytes(UTF_8);
                out.writeInt(text.length);
                out.write(text);
            }
            ByteBuffer frame = ByteBuffer.wrap(bytes.toByteArray());
            while (frame.hasRemaining()) {
                channel.write(frame);
            }
        } catch (IOException expected) {
            // The other side is gone. The reader will find that out, after whatever it still said.
        }
    }

    /** For one thread only. */
    Message receive() {
        try {
            Kind kind = Kind.valueOf(in.readUTF());
            List<String> parts = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                int length = in.readInt();
                byte[] text = in.readNBytes(length);
                if (text.length < length) {
                    throw new EOFException();
                }
                parts.add(new String(text, UTF_8));
            }
            return new Message(kind, parts);
        } catch (IOException | IllegalArgumentException e) {
            return Message.of(Kind.END);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException expected) {
            // Nothing more was to be said on it.
        }
    }
}
