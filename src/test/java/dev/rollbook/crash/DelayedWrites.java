package dev.rollbook.crash;

import dev.rollbook.Rollbook;
import dev.rollbook.record.store.Backend;
import dev.rollbook.record.store.H2Backend;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.ForwardingBackend;
import java.sql.Connection;

/** The product on H2 as it comes: with the default write delay, and no checkpoint after a commit. */
public final class DelayedWrites {

    private DelayedWrites() {}

    public static void main(String[] arguments) {
        Settings settings = Settings.from(System.getenv());
        Backend delayed =
                new ForwardingBackend(
                        new H2Backend(settings.home(), H2Backend.SETTINGS.replace(";WRITE_DELAY=0", ""))) {
                    @Override
                    public void sync(Connection connection) {
                        // Left to H2's background thread.
                    }
                };
        Rollbook.runAsProcess(settings, () -> delayed, arguments);
    }
}
