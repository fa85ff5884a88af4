package dev.rollbook.doors.web;

import dev.rollbook.record.store.Daemons;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The server's background threads. None is ever interrupted, and a chore that fails does not stop the next. */
@Component
public final class Chores implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Chores.class);

    private final List<ScheduledThreadPoolExecutor> threads = new CopyOnWriteArrayList<>();
    private final Worker timer = worker("timer");

    /** One thread, which does its chores in order. */
    public static final class Worker implements Executor {
        private final ScheduledThreadPoolExecutor thread;

        private Worker(ScheduledThreadPoolExecutor thread) {
            this.thread = thread;
        }

        @Override
        public void execute(Runnable chore) {
            try {
                thread.execute(guarded(chore));
            } catch (RejectedExecutionException e) {
                LOG.debug("The server has stopped", e);
            }
        }

        @SuppressWarnings("FutureReturnValueIgnored") // A guarded chore reports its own failures.
        public void every(Duration period, Runnable chore) {
            thread.scheduleWithFixedDelay(guarded(chore), period.toMillis(), period.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    Chores() {}

    /** For a chore that never waits. */
    public void every(Duration period, Runnable chore) {
        timer.every(period, chore);
    }

    public Worker worker(String name) {
        ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(1, Daemons.named("web-" + name + "-"));
        threads.add(executor);
        return new Worker(executor);
    }

    @Override
    public void close() {
        threads.forEach(ScheduledThreadPoolExecutor::shutdown);
    }

    private static Runnable guarded(Runnable chore) {
        return () -> {
            try {
                chore.run();
            } catch (RuntimeException e) {
                LOG.warn("A chore failed", e);
            } catch (Error e) {
                // An executor would keep it to itself, and the watchdog has to hear of it.
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            }
        };
    }
}
