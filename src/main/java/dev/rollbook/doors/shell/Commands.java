package dev.rollbook.doors.shell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.springframework.context.ApplicationContext;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.shell.core.command.CommandRegistry;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Arguments;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.shell.core.command.annotation.support.CommandFactoryBean;

/** Every command. One joins Spring Shell's registry when it is first used, so a one-shot command builds no other. */
@PerTerminal
public final class Commands {

    /** What a command's method declares. */
    public record Declaration(String name, Command command, Method method) {

        public List<String> options() {
            return options(parameter -> true);
        }

        List<String> requiredOptions() {
            return options(parameter -> parameter.getAnnotation(Option.class).required());
        }

        String synopsis() {
            return command.help();
        }

        /** With every default, for a method that has none. */
        public Syntax syntax() {
            return requireNonNullElse(method.getAnnotation(Syntax.class), PLAIN);
        }

        /** The options that the shell itself answers, so that the method has no parameter for them. */
        List<String> formats() {
            return syntax().csv() ? List.of("csv", "json") : List.of("json");
        }

        boolean isFlag(String option) {
            return options(parameter -> parameter.getType() == boolean.class).contains(option);
        }

        /** Whether the option's value may have spaces. */
        boolean takesName(String option) {
            return option.equals("player") || List.of(syntax().phrases()).contains(option);
        }

        boolean hasOption(String name) {
            return options().contains(name);
        }

        boolean takesText() {
            return takes(Argument.class);
        }

        boolean takesWords() {
            return takes(Arguments.class);
        }

        private List<String> options(Predicate<Parameter> which) {
            return Arrays.stream(method.getParameters())
                    .filter(parameter -> parameter.isAnnotationPresent(Option.class) && which.test(parameter))
                    .map(Declaration::nameOf)
                    .toList();
        }

        /** As Spring Shell names it. */
        private static String nameOf(Parameter option) {
            String name = option.getAnnotation(Option.class).longName();
            return name.isEmpty() ? option.getName() : name;
        }

        private boolean takes(Class<? extends Annotation> kind) {
            return Arrays.stream(method.getParameters()).anyMatch(parameter -> parameter.isAnnotationPresent(kind));
        }
    }

    private static final Syntax PLAIN = AnnotationUtils.synthesizeAnnotation(Syntax.class);

    private final ApplicationContext context;
    private final CommandRegistry registry = new CommandRegistry();
    private final SortedMap<String, Declaration> declarations = new TreeMap<>();

    Commands(ApplicationContext context) {
        this.context = context;
        for (String bean : context.getBeanNamesForType(CommandGroup.class)) {
            for (Method method : requireNonNull(context.getType(bean)).getMethods()) {
                Command command = method.getAnnotation(Command.class);
                if (command != null) {
                    Declaration declaration = new Declaration(String.join(" ", command.name()), command, method);
                    declarations.put(declaration.name(), declaration);
                    Arrays.stream(command.alias()).forEach(alias -> declarations.put(alias, declaration));
                }
            }
        }
    }

    /** In the order of their names. */
    public List<Declaration> all() {
        return declarations.values().stream()
                .distinct()
                .sorted(Comparator.comparing(Declaration::name))
                .toList();
    }

    public List<String> names() {
        return all().stream().map(Declaration::name).toList();
    }

    Optional<Declaration> named(String name) {
        return Optional.ofNullable(declarations.get(name));
    }

    CommandRegistry registryWith(String name) {
        if (registry.getCommandByName(name) == null) {
            CommandFactoryBean factory =
                    new CommandFactoryBean(named(name).orElseThrow().method());
            factory.setApplicationContext(context);
            registry.registerCommand(factory.getObject());
        }
        return registry;
    }
}
