package dev.rollbook.record.store;

import jakarta.persistence.ValidationMode;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.hibernate.SessionFactory;
import org.hibernate.boot.model.naming.PhysicalNamingStrategySnakeCaseImpl;
import org.hibernate.bytecode.internal.none.BytecodeProviderImpl;
import org.hibernate.bytecode.spi.BytecodeProvider;
import org.hibernate.cfg.AvailableSettings;
import org.hibernate.cfg.Configuration;
import org.hibernate.dialect.Dialect;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.util.function.SingletonSupplier;

/**
 * Sets Hibernate up with no more than the store uses, since every one-shot command pays for it. That needs no database,
 * so it can be done early, and it outlasts a database that is opened anew.
 */
final class Sessions {

    private final DelegatingDataSource database = new DelegatingDataSource();
    private final SingletonSupplier<SessionFactory> factory;

    Sessions(Supplier<Dialect> dialect, List<Class<?>> entities) {
        factory = SingletonSupplier.of(() -> build(dialect.get(), entities));
    }

    SessionFactory prepare() {
        return factory.obtain();
    }

    /** Fails unless the database has the tables of the entities. */
    SessionFactory on(DataSource reads) {
        database.setTargetDataSource(reads);
        factory.obtain().getSchemaManager().validateMappedObjects();
        return factory.obtain();
    }

    private SessionFactory build(Dialect dialect, List<Class<?>> entities) {
        Configuration hibernate = new Configuration()
                .addAnnotatedClasses(entities.toArray(Class<?>[]::new))
                .setPhysicalNamingStrategy(new PhysicalNamingStrategySnakeCaseImpl())
                .setProperty(AvailableSettings.ALLOW_METADATA_ON_BOOT, false)
                .setProperty(AvailableSettings.JAKARTA_VALIDATION_MODE, ValidationMode.NONE)
                // No column is JSON, but left to choose Hibernate would load a second Jackson.
                .setProperty(AvailableSettings.JSON_FORMAT_MAPPER, "jackson3")
                .setProperty(AvailableSettings.XML_MAPPING_ENABLED, false);
        hibernate
                .getStandardServiceRegistryBuilder()
                .applySetting(AvailableSettings.DIALECT, dialect)
                .applySetting(AvailableSettings.JAKARTA_NON_JTA_DATASOURCE, database)
                // No entity is loaded lazily, so none needs a generated proxy.
                .addService(BytecodeProvider.class, new BytecodeProviderImpl());
        return hibernate.buildSessionFactory();
    }
}
