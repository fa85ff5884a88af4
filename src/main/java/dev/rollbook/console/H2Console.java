package dev.rollbook.console;

import dev.rollbook.engine.Rejection;
import dev.rollbook.store.Backend;
import dev.rollbook.store.H2Backend;
import dev.rollbook.store.Store;
import dev.rollbook.text.Language;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Starts the console when it is first asked for. Until then no port is open and no web class is loaded. */
@Component
public final class H2Console implements AutoCloseable {

    private final Store store;
    private final Backend backend;
    private @Nullable ConsoleServer server;

    H2Console(Store store, Backend backend) {
        this.store = store;
        this.backend = backend;
    }

    /** The link, which stays the same until this process ends. Whoever has it can read every table. */
    public synchronized URI open() {
        if (!(backend instanceof H2Backend h2)) {
            throw new Rejection("console.postgres");
        }
        store.open();
        if (server == null) {
            server = new ConsoleServer(new ReadOnlyUser(store, h2.url()));
        }
        return server.link();
    }

    /** The link to the console in the given language. */
    public URI open(Language language) {
        return URI.create(open() + "?language=" + language.id());
    }

    @Override
    public synchronized void close() {
        if (server != null) {
            server.close();
        }
        server = null;
    }
}
