package dev.rollbook.doors.h2console;

import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.store.ScratchFolder;
import jakarta.servlet.ServletRegistration;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.Shutdown;
import org.springframework.boot.web.server.WebServer;

/** A Tomcat of its own on a free loopback port, which serves nothing outside the secret paths of its links. */
final class ConsoleServer {

    static final String HOST = "127.0.0.1";

    private final ScratchFolder scratch = new ScratchFolder();
    private final WebServer tomcat;

    ConsoleServer(ReadOnlyUser user, ConsoleLinks links, Follower follower) {
        TomcatServletWebServerFactory factory = new TomcatServletWebServerFactory(0);
        try {
            factory.setAddress(InetAddress.getAllByName(HOST)[0]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        factory.setBaseDirectory(scratch.path().toFile());
        factory.setDocumentRoot(scratch.path().toFile());
        factory.setShutdown(Shutdown.IMMEDIATE);
        tomcat = factory.getWebServer(context -> {
            ServletRegistration servlet = context.addServlet("console", new ConsoleServlet(user, links, follower));
            servlet.addMapping("/*");
            // H2's word for keeping no settings file in the user's home.
            servlet.setInitParameter("properties", "null");
        });
        tomcat.start();
    }

    URI link(String secret) {
        return URI.create("http://" + HOST + ":" + tomcat.getPort() + "/" + secret + "/");
    }

    void close() {
        tomcat.stop();
        tomcat.destroy();
        scratch.close();
    }
}
