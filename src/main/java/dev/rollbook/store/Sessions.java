package dev.rollbook.store;

import jakarta.persistence.ValidationMode;
import java.util.List;
import javax.sql.DataSource;
import org.hibernate.SessionFactory;
import org.hibernate.boot.model.naming.PhysicalNamingStrategySnakeCaseImpl;
import org.hibernate.bytecode.internal.none.BytecodeProviderImpl;
import org.hibernate.bytecode.spi.BytecodeProvider;
import org.hibernate.cfg.AvailableSettings;
import org.hibernate.cfg.Configuration;
import org.hibernate.tool.schema.Action;

/** Sets Hibernate up with no more than the store uses, since every one-shot command pays for it. */
final class Sessions {
    private Sessions() {}

    static SessionFactory open(DataSource reads, List<Class<?>> entities) {
        Configuration hibernate = new Configuration()
                .addAnnotatedClasses(entities.toArray(Class<?>[]::new))
                .setSchemaExportAction(Action.VALIDATE)
                .setPhysicalNamingStrategy(new PhysicalNamingStrategySnakeCaseImpl())
                .setProperty(AvailableSettings.JAKARTA_VALIDATION_MODE, ValidationMode.NONE)
                // No column is JSON, but left to choose Hibernate would load a second Jackson.
                .setProperty(AvailableSettings.JSON_FORMAT_MAPPER, "jackson3")
                .setProperty(AvailableSettings.XML_MAPPING_ENABLED, false);
        hibernate
                .getStandardServiceRegistryBuilder()
                .applySetting(AvailableSettings.JAKARTA_NON_JTA_DATASOURCE, reads)
                // No entity is loaded lazily, so none needs a generated proxy.
                .addService(BytecodeProvider.class, new BytecodeProviderImpl());
        return hibernate.buildSessionFactory();
    }
}
