package dev.rollbook;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.context.aot.AotApplicationContextInitializer;
import org.springframework.context.support.GenericApplicationContext;

/**
 * The bean definitions that Spring AOT writes when Rollbook is packaged, which spare a start the scan for components.
 * Only the launcher asks for them: in a build folder they may be older than the classes.
 */
public final class Prewiring {

    private Prewiring() {}

    /** The build runs this, and stops it once the beans are known. */
    public static void main(String[] arguments) {
        SpringApplication application = new SpringApplication(Rollbook.class);
        application.setWebApplicationType(WebApplicationType.NONE);
        application.run();
    }

    static boolean isWanted() {
        return Boolean.getBoolean("rollbook.prewired");
    }

    static GenericApplicationContext context() {
        GenericApplicationContext context = new GenericApplicationContext();
        AotApplicationContextInitializer.forInitializerClasses(
                        Prewiring.class.getName() + "__ApplicationContextInitializer")
                .initialize(context);
        return context;
    }
}
