package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;

/** Says every few seconds how far a migration is. The first step is the backup, and each statement is one more. */
final class MigrationProgress extends BaseCallback implements AutoCloseable {
    private static final int SECONDS_APART = 3;

    private final ScheduledExecutorService ticker =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("migration-"));
    private final AtomicInteger step = new AtomicInteger(1);

    /** A new store, whose format is 0, is made in silence. */
    @SuppressWarnings("FutureReturnValueIgnored") // A notice that fails is only not shown.
    MigrationProgress(int format, Consumer<Reason> notices) throws IOException {
        if (format > 0) {
            long steps = 1 + Migrations.statementsAfter(format);
            Runnable report =
                    () -> notices.accept(Reason.of("migration.step", format, Migrations.FORMAT, step.get(), steps));
            report.run();
            ticker.scheduleWithFixedDelay(report, SECONDS_APART, SECONDS_APART, TimeUnit.SECONDS);
        }
    }

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.BEFORE_EACH_MIGRATE_STATEMENT;
    }

    @Override
    public void handle(Event event, Context context) {
        step.incrementAndGet();
    }

    @Override
    public void close() {
        ticker.shutdown();
    }
}
