package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.Session;
import dev.rollbook.doors.shell.TerminalBeans;
import java.io.IOException;
import java.nio.channels.ServerSocketChannel;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.context.ConfigurableApplicationContext;

/** The whole program, running in this process, and the terminals that it hosts. */
final class OwnProcess {

    private final TerminalBeans beans;
    private final FolderSocket socket;
    private final ConfigurableApplicationContext context;
    private @Nullable Host host;

    OwnProcess(TerminalBeans beans, FolderSocket socket, ConfigurableApplicationContext context) {
        this.beans = beans;
        this.socket = socket;
        this.context = context;
    }

    Session session() {
        return context.getBean(Session.class);
    }

    void host(ServerSocketChannel listener) {
        host = new Host(socket, listener, context);
        host.open();
    }

    void cannotHost(Exception cause) {
        LoggerFactory.getLogger(OwnProcess.class)
                .warn("There is no socket, so a second terminal cannot join this one", cause);
    }

    /** The guests first and the lock last, so that the next host finds the store free. */
    void close(boolean hurry) {
        if (host != null) {
            host.close(beans, hurry);
        }
        context.close();
        try {
            socket.release();
        } catch (IOException expected) {
            // The end of the process frees the lock too.
        }
    }
}
