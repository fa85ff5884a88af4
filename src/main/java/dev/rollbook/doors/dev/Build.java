package dev.rollbook.doors.dev;

import dev.rollbook.Core;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.play.bots.Conformance;
import dev.rollbook.play.matches.Timekeeper;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.store.Backend;
import dev.rollbook.record.store.Daemons;
import dev.rollbook.record.store.ScratchFolder;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.LazyInitializationBeanFactoryPostProcessor;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** One build of a game, with the scratch store that it is played on. */
final class Build implements AutoCloseable {

    private final ScratchFolder home;
    private final AnnotationConfigApplicationContext core = new AnnotationConfigApplicationContext();
    private volatile @Nullable DevTable table;
    private volatile Conformance.@Nullable Result checked;
    private volatile boolean closed;

    private Build(ScratchFolder home) {
        this.home = home;
        Settings settings = new Settings(home.path(), null, null, null);
        Backend backend = settings.backend();
        core.setClassLoader(Build.class.getClassLoader());
        core.addBeanFactoryPostProcessor(new LazyInitializationBeanFactoryPostProcessor());
        core.registerBean(Settings.class, () -> settings);
        core.registerBean(Store.class, () -> Core.storeOn(backend, core.getBean(Clock.class)));
        core.getBeanFactory().registerSingleton("backend", backend);
        core.getBeanFactory().registerSingleton("build", this);
        core.register(Core.class);
    }

    /** For as long as the game has never compiled. */
    static Build empty() {
        Build build = new Build(new ScratchFolder());
        build.core.refresh();
        return build;
    }

    /** Goes on with the game of the earlier build, as far as the new rules allow. */
    static Build of(GameSource source, @Nullable Build earlier) {
        Build build = new Build(new ScratchFolder());
        try {
            source.pack(build.home.path().resolve("games"));
            build.core.refresh();
            GameTypes types = build.core.getBean(GameTypes.class);
            types.requireNoProblem();
            // Else the match would seem to have waited for a server that was away.
            build.core.getBean(Timekeeper.class).tick();
            DevTable table = new DevTable(
                    build.core, types.named(types.plugIns().keySet().iterator().next()));
            table.takeOver(earlier == null ? null : earlier.table);
            build.table = table;
            return build;
        } catch (RuntimeException e) {
            build.close();
            throw e;
        }
    }

    ConfigurableApplicationContext core() {
        return core;
    }

    Optional<DevTable> table() {
        return Optional.ofNullable(table);
    }

    /** Empty while the check is running. */
    Optional<Conformance.Result> checked() {
        return Optional.ofNullable(checked);
    }

    void startCheck() {
        table().map(DevTable::definition)
                .ifPresent(game -> Daemons.named("game-check-")
                        .newThread(() -> check(game))
                        .start());
    }

    private void check(GameDefinition<?, ?, ?> game) {
        try {
            checked = Conformance.check(game, Conformance.GAMES, Conformance.SEED, (done, total) -> {
                if (closed) {
                    throw new CancellationException();
                }
            });
        } catch (CancellationException expected) {
            // The next build has a check of its own.
        }
    }

    @Override
    public void close() {
        closed = true;
        core.close();
        home.close();
    }
}
