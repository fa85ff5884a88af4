package dev.rollbook.testing;

import dev.rollbook.engine.Reason;
import dev.rollbook.record.store.Backend;
import dev.rollbook.record.store.Migrations;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Consumer;
import org.hibernate.dialect.Dialect;

/** A real backend, for a test to change one thing about. */
public class ForwardingBackend implements Backend {

    private final Backend real;

    public ForwardingBackend(Backend real) {
        this.real = real;
    }

    @Override
    public Pools open(Consumer<Reason> notices) throws SQLException, IOException {
        return real.open(notices);
    }

    @Override
    public boolean exists() throws SQLException {
        return real.exists();
    }

    @Override
    public void beforeMigration(Migrations.Safeguard safeguard) {
        real.beforeMigration(safeguard);
    }

    @Override
    public boolean isShared() {
        return real.isShared();
    }

    @Override
    public Dialect dialect() {
        return real.dialect();
    }

    @Override
    public void sync(Connection connection) throws SQLException {
        real.sync(connection);
    }

    @Override
    public long reserve() {
        return real.reserve();
    }

    @Override
    public void checkRoom(long fromReserve) {
        real.checkRoom(fromReserve);
    }

    @Override
    public boolean shrink() {
        return real.shrink();
    }

    @Override
    public Reason explain(Exception failure) {
        return real.explain(failure);
    }

    @Override
    public boolean isFatal(SQLException failure) {
        return real.isFatal(failure);
    }

    @Override
    public void disconnect() {
        real.disconnect();
    }

    @Override
    public Path setAside() throws IOException {
        return real.setAside();
    }

    @Override
    public void close() {
        real.close();
    }
}
