package dev.rollbook;

import dev.rollbook.shell.Desk;
import dev.rollbook.shell.Surroundings;
import dev.rollbook.shell.Whereabouts;
import dev.rollbook.shell.relay.Relay;
import dev.rollbook.store.Backend;
import dev.rollbook.store.Settings;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.boot.Banner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.context.support.GenericApplicationContext;

/** The program. It uses no auto-configuration: a one-shot command should load only what it needs. */
@Configuration(proxyBeanMethods = false)
@Import(Core.class)
@ComponentScan({"dev.rollbook.shell", "dev.rollbook.games.*.shell"})
public class Rollbook {

    public static void main(String[] arguments) {
        Settings settings = Settings.from(System.getenv());
        runAsProcess(settings, settings::backend, arguments);
    }

    /** Takes over the standard streams, the signals and the exit code. */
    public static void runAsProcess(Settings settings, Supplier<Backend> backend, String... arguments) {
        // Nothing here may touch Spring or the log: beside a running Rollbook, this process needs neither.
        Relay relay = new Relay(settings, Surroundings.ofProcess(arguments), Whereabouts.ofProcess(), desk -> {
            LogFile.open(settings.home());
            return start(settings, backend.get(), desk);
        });
        Runtime.getRuntime().addShutdownHook(new Thread(relay::abort, "shutdown"));
        System.exit(relay.run(relay.interruptions()::listenToSignals));
    }

    private static ConfigurableApplicationContext start(Settings settings, Backend backend, Desk desk) {
        SpringApplication application = new SpringApplication(Rollbook.class);
        application.setWebApplicationType(WebApplicationType.NONE);
        application.setBannerMode(Banner.Mode.OFF);
        application.setLogStartupInfo(false);
        application.setRegisterShutdownHook(false);
        application.setHeadless(false);
        application.setLazyInitialization(true);
        // Boot's listeners would read settings from the working directory, and take over the logging.
        application.setListeners(List.of());
        application.addInitializers((GenericApplicationContext context) -> {
            context.registerBean(Settings.class, () -> settings);
            desk.registerIn(context);
            context.getBeanFactory().registerSingleton("backend", backend);
        });
        return application.run();
    }
}
