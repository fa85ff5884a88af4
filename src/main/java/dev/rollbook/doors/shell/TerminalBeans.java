package dev.rollbook.doors.shell;

import dev.rollbook.doors.text.Language;
import dev.rollbook.record.store.Settings;
import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.annotation.AutowiredAnnotationBeanPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.AbstractBeanDefinition;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.support.GenericApplicationContext;

/**
 * The beans that stand for one terminal. They are made without Spring, since a terminal may never start it: its
 * commands may all run in another process.
 */
public final class TerminalBeans {

    private final Surroundings surroundings;
    private final Interruptions interruptions;
    private final Keyboard keyboard;
    private final CallerFiles files;
    private final ShellFile file;
    private final Console console;

    public TerminalBeans(
            Settings settings,
            Surroundings surroundings,
            Interruptions interruptions,
            Keyboard keyboard,
            CallerFiles files) {
        this.files = files;
        this.surroundings = surroundings;
        this.interruptions = interruptions;
        this.keyboard = keyboard;
        this.file = new ShellFile(settings);
        this.console = new Console(surroundings, file, interruptions, keyboard);
    }

    public Surroundings surroundings() {
        return surroundings;
    }

    public Interruptions interruptions() {
        return interruptions;
    }

    public Console console() {
        return console;
    }

    /** The language and the player, which go with the terminal from one process to the next. */
    public List<String> choices() {
        return List.of(
                console.language().id(),
                file.get(CurrentPlayer.KEY).orElse(""),
                file.get(CurrentPlayer.ID).orElse(""));
    }

    public void adopt(List<String> choices) {
        Language.of(choices.get(0)).ifPresent(console::speak);
        file.assume(Map.of(CurrentPlayer.KEY, choices.get(1), CurrentPlayer.ID, choices.get(2)));
    }

    /** This terminal's own shell over another's core. Scanning for the beans again would take longer than most commands. */
    public GenericApplicationContext shellOver(ConfigurableListableBeanFactory host) {
        GenericApplicationContext context = new GenericApplicationContext();
        // Not a parent context, whose listeners would take this one's closing for their own.
        context.getBeanFactory().setParentBeanFactory(host);
        context.registerBean(AutowiredAnnotationBeanPostProcessor.class, AutowiredAnnotationBeanPostProcessor::new);
        registerIn(context);
        for (String name : host.getBeanNamesForAnnotation(PerTerminal.class)) {
            if (!context.containsBeanDefinition(name)) {
                AbstractBeanDefinition copy =
                        ((AbstractBeanDefinition) host.getBeanDefinition(name)).cloneBeanDefinition();
                copy.setLazyInit(true);
                context.registerBeanDefinition(name, copy);
            }
        }
        context.refresh();
        return context;
    }

    /** They take the names and classes that a scan would find, and so its place. */
    public void registerIn(GenericApplicationContext context) {
        Map.of(
                        "surroundings",
                        surroundings,
                        "interruptions",
                        interruptions,
                        "keyboard",
                        keyboard,
                        "callerFiles",
                        files,
                        "shellFile",
                        file,
                        "console",
                        console)
                .forEach((name, bean) -> {
                    RootBeanDefinition definition = new RootBeanDefinition(bean.getClass());
                    definition.setInstanceSupplier(() -> bean);
                    context.registerBeanDefinition(name, definition);
                });
    }
}
