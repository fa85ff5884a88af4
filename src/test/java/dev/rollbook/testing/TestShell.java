package dev.rollbook.testing;

import dev.rollbook.doors.shell.Shell;
import dev.rollbook.doors.shell.Surroundings;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.boot.LazyInitializationBeanFactoryPostProcessor;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** Runs the real shell, parser and all, inside the test's process and on a store that stays open between runs. */
public final class TestShell {

    private final TestStore store;
    private final Map<String, String> environment;

    public TestShell(TestStore store, Map<String, String> environment) {
        this.store = store;
        this.environment = new HashMap<>(environment);
        this.environment.computeIfAbsent("DISPLAY", System::getenv);
    }

    public static TestShell english(TestStore store) {
        return new TestShell(store, Map.of("LANG", "en_US.UTF-8"));
    }

    public static TestShell korean(TestStore store) {
        return new TestShell(store, Map.of("ROLLBOOK_LANG", "ko"));
    }

    /** A one-shot command with nothing on standard input. */
    public Output run(String... arguments) {
        return answer("", arguments);
    }

    public Output pipe(String... lines) {
        return answer(String.join("\n", lines) + "\n");
    }

    public Output answer(String input, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Surroundings surroundings = new Surroundings(
                List.of(arguments),
                environment,
                System.getProperty("user.dir"),
                ZoneId.systemDefault(),
                new BufferedReader(new StringReader(input)),
                new PrintWriter(out),
                new PrintWriter(err),
                false,
                false);
        int code = run(surroundings);
        return new Output(code, unixLines(out), unixLines(err));
    }

    public int run(Surroundings surroundings) {
        return within(surroundings, context -> context.getBean(Shell.class).run());
    }

    /** Looks at a bean of the shell, and at what that prints. */
    public <B, T> T with(Class<B> bean, StringWriter printed, Function<B, T> work) {
        return with(bean, "\n", printed, work);
    }

    public <B, T> T with(Class<B> bean, String input, StringWriter printed, Function<B, T> work) {
        PrintWriter both = new PrintWriter(printed);
        Surroundings surroundings = new Surroundings(
                List.of(),
                environment,
                System.getProperty("user.dir"),
                ZoneId.systemDefault(),
                new BufferedReader(new StringReader(input)),
                both,
                both,
                false,
                false);
        return within(surroundings, context -> work.apply(context.getBean(bean)));
    }

    public <T> T within(Surroundings surroundings, Function<AnnotationConfigApplicationContext, T> work) {
        try (var context = start(beans -> beans.registerBean(Surroundings.class, () -> surroundings))) {
            return work.apply(context);
        }
    }

    /** The shell's beans over the store's, with those that stand for the terminal left to the caller. */
    public AnnotationConfigApplicationContext start(Consumer<AnnotationConfigApplicationContext> terminal) {
        var context = new AnnotationConfigApplicationContext();
        context.setParent(store.context());
        terminal.accept(context);
        context.scan("dev.rollbook.doors.shell", "dev.rollbook.games.*.shell");
        context.addBeanFactoryPostProcessor(new LazyInitializationBeanFactoryPostProcessor());
        context.refresh();
        return context;
    }

    private static String unixLines(StringWriter printed) {
        return printed.toString().replace(System.lineSeparator(), "\n");
    }
}
