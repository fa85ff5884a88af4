package dev.rollbook.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Forwards a loopback port to another, until it is told to swallow what its open connections send. */
final class SilentProxy implements AutoCloseable {

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final Set<Socket> silenced = ConcurrentHashMap.newKeySet();

    private interface Task {
        void run() throws IOException;
    }

    SilentProxy(int target) throws IOException {
        inBackground(() -> {
            while (!listener.isClosed()) {
                Socket client = listener.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), target);
                inBackground(() -> forward(client, server));
                inBackground(() -> forward(server, client));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    /** As in a failover: the old connections neither answer nor close, and new ones work. */
    void silenceOpenConnections() {
        silenced.addAll(sockets);
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void forward(Socket from, Socket to) throws IOException {
        sockets.add(from);
        to.setTcpNoDelay(true);
        InputStream in = from.getInputStream();
        byte[] buffer = new byte[8192];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            if (!silenced.contains(from)) {
                to.getOutputStream().write(buffer, 0, count);
            }
        }
        if (!silenced.contains(from)) {
            to.close();
        }
    }

    private static void inBackground(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (IOException expected) {
                // Closing a socket is how these threads are ended.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
