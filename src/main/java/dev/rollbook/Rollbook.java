package dev.rollbook;

import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.shell.TerminalBeans;
import dev.rollbook.doors.shell.commands.AuthorCommands;
import dev.rollbook.doors.shell.relay.Relay;
import dev.rollbook.engine.Reason;
import dev.rollbook.proof.archive.MigrationBackup;
import dev.rollbook.record.store.Backend;
import dev.rollbook.record.store.ScratchFolder;
import dev.rollbook.record.store.ServedStore;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.boot.LazyInitializationBeanFactoryPostProcessor;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.context.support.GenericApplicationContext;

/** The program. It uses no auto-configuration: a one-shot command should load only what it needs. */
@Configuration(proxyBeanMethods = false)
@Import(Core.class)
@ComponentScan({"dev.rollbook.doors.shell", "dev.rollbook.games.*.shell"})
public class Rollbook {

    public static void main(String[] arguments) {
        if (AuthorCommands.needsOwnProcess(List.of(arguments))) {
            ScratchFolder home = new ScratchFolder();
            Settings scratch = new Settings(home.path(), null, null, null);
            run(scratch, scratch::backend, home::close, arguments);
        } else {
            Settings settings = Settings.from(System.getenv());
            runAsProcess(settings, settings::backend, arguments);
        }
    }

    /** Takes over the standard streams, the signals and the exit code. */
    public static void runAsProcess(Settings settings, Supplier<Backend> backend, String... arguments) {
        run(settings, backend, () -> {}, arguments);
    }

    private static void run(Settings settings, Supplier<Backend> backend, Runnable atExit, String... arguments) {
        // Nothing here may touch Spring or the log: beside a running Rollbook, this process needs neither.
        Relay relay = new Relay(settings, Surroundings.ofProcess(arguments), beans -> {
            LogFile.open(settings.home());
            return start(settings, backend.get(), beans);
        });
        Runnable end = () -> {
            relay.abort();
            atExit.run();
        };
        Runtime.getRuntime().addShutdownHook(new Thread(end, "shutdown"));
        System.exit(relay.run(relay.interruptions()::listenToSignals));
    }

    private static ConfigurableApplicationContext start(Settings settings, Backend backend, TerminalBeans beans) {
        Store store = Core.storeOn(backend, Core.clock());
        Consumer<Reason> notices = beans.console()::notice;
        store.onNotice(notices);
        store.beforeOpening(() -> ServedStore.check(settings));
        store.beforeMigration(new MigrationBackup(beans.surroundings().environment(), settings.home(), notices));
        store.prepare();
        // No SpringApplication: it would read settings from the working directory, and take over the logging.
        GenericApplicationContext context = Prewiring.isWanted() ? Prewiring.context() : scanning();
        context.addBeanFactoryPostProcessor(new LazyInitializationBeanFactoryPostProcessor());
        context.registerBean(Settings.class, () -> settings);
        context.getBeanFactory().registerSingleton("backend", backend);
        context.registerBean("store", Store.class, () -> store);
        beans.registerIn(context);

        context.refresh();
        return context;
    }

    private static GenericApplicationContext scanning() {
        AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
        context.register(Rollbook.class);
        return context;
    }
}
