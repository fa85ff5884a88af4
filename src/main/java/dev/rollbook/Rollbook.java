package dev.rollbook;

import dev.rollbook.shell.Interruptions;
import dev.rollbook.shell.Shell;
import dev.rollbook.shell.Surroundings;
import dev.rollbook.store.Backend;
import dev.rollbook.store.Settings;
import java.util.List;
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
@ComponentScan("dev.rollbook.shell")
public class Rollbook {

    public static void main(String[] arguments) {
        Settings settings = Settings.from(System.getenv());
        runAsProcess(settings, settings.backend(), arguments);
    }

    /** Takes over the standard streams, the signals and the exit code. */
    public static void runAsProcess(Settings settings, Backend backend, String... arguments) {
        LogFile.open(settings.home());
        ConfigurableApplicationContext context = start(settings, backend, Surroundings.ofProcess(arguments));
        context.registerShutdownHook();
        context.getBean(Interruptions.class).listenToSignals();
        int code = context.getBean(Shell.class).run();
        context.close();
        System.exit(code);
    }

    public static ConfigurableApplicationContext start(Settings settings, Backend backend, Surroundings surroundings) {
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
            context.registerBean(Surroundings.class, () -> surroundings);
            context.getBeanFactory().registerSingleton("backend", backend);
        });
        return application.run();
    }
}
