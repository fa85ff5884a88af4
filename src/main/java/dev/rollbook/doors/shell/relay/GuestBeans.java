package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.TerminalBeans;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.beans.factory.annotation.AutowiredAnnotationBeanPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.AbstractBeanDefinition;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.annotation.AnnotatedElementUtils;

/**
 * Gives each guest its own shell over the host's core. It copies the host's definitions, since scanning for them again
 * would take longer than most commands.
 */
final class GuestBeans {

    private final ConfigurableListableBeanFactory host;
    private final Map<String, AbstractBeanDefinition> ofTheShell = new LinkedHashMap<>();

    GuestBeans(ConfigurableListableBeanFactory host) {
        this.host = host;
        for (String name : host.getBeanDefinitionNames()) {
            Class<?> type = host.getType(name, false);
            if (type != null
                    && AnnotatedElementUtils.hasAnnotation(type, PerTerminal.class)
                    && host.getBeanDefinition(name) instanceof AbstractBeanDefinition definition) {
                ofTheShell.put(name, definition);
            }
        }
    }

    GenericApplicationContext open(TerminalBeans beans) {
        GenericApplicationContext context = new GenericApplicationContext();
        // Not a parent context, whose listeners would take this one's closing for their own.
        context.getBeanFactory().setParentBeanFactory(host);
        context.registerBean(AutowiredAnnotationBeanPostProcessor.class, AutowiredAnnotationBeanPostProcessor::new);
        beans.registerIn(context);
        ofTheShell.forEach((name, definition) -> {
            if (!context.containsBeanDefinition(name)) {
                AbstractBeanDefinition copy = definition.cloneBeanDefinition();
                copy.setLazyInit(true);
                context.registerBeanDefinition(name, copy);
            }
        });
        context.refresh();
        return context;
    }
}
