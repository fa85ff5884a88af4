package dev.rollbook.web.http;

import dev.rollbook.text.Language;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.thymeleaf.context.ITemplateContext;
import org.thymeleaf.messageresolver.AbstractMessageResolver;
import org.thymeleaf.spring6.SpringTemplateEngine;
import org.thymeleaf.templateresolver.ITemplateResolver;

/** Makes {@code #{key(values)}} in a template read the same bundles as the shell. */
@Configuration(proxyBeanMethods = false)
class Templates {
    @Bean
    SpringTemplateEngine templateEngine(ITemplateResolver files) {
        SpringTemplateEngine engine = new SpringTemplateEngine();
        engine.setTemplateResolver(files);
        engine.setMessageResolver(new AbstractMessageResolver() {
            @Override
            public String resolveMessage(ITemplateContext context, Class<?> origin, String key, Object[] values) {
                return ((Language) context.getVariable("language")).text(key, values);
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
