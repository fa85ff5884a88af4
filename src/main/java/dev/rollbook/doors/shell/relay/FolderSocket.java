package dev.rollbook.doors.shell.relay;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.rollbook.record.store.DataFolder;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.Optional;
import jdk.net.ExtendedSocketOptions;
import org.jspecify.annotations.Nullable;

/**
 * The socket in the data folder. A lock beside it settles which process listens, and the system frees that lock
 * however the process ends. So a socket whose lock is free is stale, and may be replaced.
 */
final class FolderSocket {

    private interface Use {
        void at(UnixDomainSocketAddress address) throws IOException;
    }

    private static final String NAME = "rollbook.sock";

    /** macOS allows a socket's path 104 bytes, and Linux 108. */
    private static final int LONGEST_PATH = 100;

    private final Path folder;
    private final Path socket;
    private @Nullable FileChannel lock;

    FolderSocket(Path folder) {
        this.folder = folder;
        this.socket = folder.resolve(NAME);
    }

    /** Empty if nobody listens. */
    Optional<SocketChannel> connect() throws IOException {
        if (!Files.exists(socket)) {
            return Optional.empty();
        }
        SocketChannel channel = SocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            reach(channel::connect);
            return Optional.of(channel);
        } catch (IOException e) {
            channel.close();
            return Optional.empty();
        }
    }

    /** Starts to listen, unless another process has the lock. This one then keeps it until {@link #release}. */
    Optional<ServerSocketChannel> claim() throws IOException {
        DataFolder.create(folder);
        Path lockFile = folder.resolve(NAME + ".lock");
        FileChannel candidate = FileChannel.open(lockFile, CREATE, WRITE);
        lock = candidate;
        try {
            if (candidate.tryLock() != null) {
                keepToOwner(lockFile);
                return Optional.of(listen());
            }
        } catch (OverlappingFileLockException expected) {
            // Another thread of this process has it.
        } catch (IOException | UnsupportedOperationException e) {
            release();
            throw new IOException(e);
        }
        release();
        return Optional.empty();
    }

    /** The file's mode keeps others out. This also covers the moment before it is set, and systems that ignore it. */
    boolean admits(SocketChannel visitor) throws IOException {
        if (!visitor.supportedOptions().contains(ExtendedSocketOptions.SO_PEERCRED)) {
            return true;
        }
        UserPrincipal user =
                visitor.getOption(ExtendedSocketOptions.SO_PEERCRED).user();
        return user.equals(Files.getOwner(socket)) || user.getName().equals("root");
    }

    void remove() throws IOException {
        Files.deleteIfExists(socket);
    }

    void release() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException expected) {
            // The end of the process frees the lock too.
        }
        lock = null;
    }

    private ServerSocketChannel listen() throws IOException {
        remove();
        ServerSocketChannel listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            reach(listener::bind);
            keepToOwner(socket);
            return listener;
        } catch (IOException e) {
            listener.close();
            throw e;
        }
    }

    /** A folder whose path is too long is reached through a link, which lasts only for the call. */
    private void reach(Use use) throws IOException {
        if (socket.toString().getBytes(StandardCharsets.UTF_8).length <= LONGEST_PATH) {
            use.at(UnixDomainSocketAddress.of(socket));
            return;
        }
        Path shortcut = Files.createTempDirectory("rb");
        Path link = shortcut.resolve("d");
        try {
            use.at(UnixDomainSocketAddress.of(
                    Files.createSymbolicLink(link, folder).resolve(NAME)));
        } finally {
            Files.deleteIfExists(link);
            Files.delete(shortcut);
        }
    }

    private static void keepToOwner(Path file) throws IOException {
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        }
    }
}
