package dev.rollbook.doors.web.http;

import dev.rollbook.doors.text.Direction;
import dev.rollbook.doors.text.Language;
import java.util.Set;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.thymeleaf.context.ITemplateContext;
import org.thymeleaf.messageresolver.AbstractMessageResolver;
import org.thymeleaf.spring6.SpringTemplateEngine;
import org.thymeleaf.templateresolver.ClassLoaderTemplateResolver;
import org.thymeleaf.templateresolver.ITemplateResolver;

/** Finds a game's templates in its own folder, and makes {@code #{key(values)}} read the same bundles as the shell. */
@Configuration(proxyBeanMethods = false)
class Templates {
    @Bean
    SpringTemplateEngine templateEngine(ITemplateResolver files) {
        SpringTemplateEngine engine = new SpringTemplateEngine();
        ClassLoaderTemplateResolver ofGames = new ClassLoaderTemplateResolver();
        ofGames.setResolvablePatterns(Set.of("games/*"));
        ofGames.setSuffix(".html");
        ofGames.setCharacterEncoding("UTF-8");
        ofGames.setOrder(0);
        engine.setTemplateResolvers(Set.of(ofGames, files));
        engine.setMessageResolver(new AbstractMessageResolver() {
            @Override
            public String resolveMessage(ITemplateContext context, Class<?> origin, String key, Object[] values) {
                return Direction.isolated(((Language) context.getVariable("language")).text(key, values));
            }

            @Override
            public String createAbsentMessageRepresentation(
                    ITemplateContext context, Class<?> origin, String key, Object[] values) {
                throw new IllegalArgumentException("No message " + key);
            }
        });
        return engine;
    }
}
