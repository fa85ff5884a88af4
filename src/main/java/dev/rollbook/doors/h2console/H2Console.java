package dev.rollbook.doors.h2console;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.store.Backend;
import dev.rollbook.record.store.H2Backend;
import dev.rollbook.record.store.Store;
import java.net.URI;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Starts the console when it is first asked for. Until then no port is open and no web class is loaded. */
@Component
public final class H2Console implements AutoCloseable {

    private final Store store;
    private final Follower follower;
    private final Backend backend;
    private final Tokens tokens;
    private final ConsoleLinks links = new ConsoleLinks();
    private @Nullable ConsoleServer server;

    H2Console(Store store, Backend backend, Tokens tokens, Follower follower) {
        this.follower = follower;
        this.store = store;
        this.backend = backend;
        this.tokens = tokens;
    }

    /** The holder's own link, which stays the same and works while they are allowed. It can read every table. */
    public URI open(Object holder, BooleanSupplier stillAllowed, Language language) {
        return URI.create(server().link(links.secretOf(holder, stillAllowed)) + "?language=" + language.id());
    }

    /** An operator's link, which stops working when their token does. */
    public URI open(Token operator, Language language) {
        return open(operator.hash(), () -> tokens.checkAgain(operator).isPresent(), language);
    }

    @Override
    public synchronized void close() {
        if (server != null) {
            server.close();
        }
        server = null;
    }

    private synchronized ConsoleServer server() {
        if (!(backend instanceof H2Backend h2)) {
            throw new Rejection("console.postgres");
        }
        store.open();
        if (server == null) {
            server = new ConsoleServer(new ReadOnlyUser(store, h2.url()), links, follower);
        }
        return server;
    }
}
