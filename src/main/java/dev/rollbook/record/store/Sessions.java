package dev.rollbook.record.store;

import jakarta.persistence.ValidationMode;
import java.util.List;
import javax.sql.DataSource;
import org.hibernate.SessionFactory;
import org.hibernate.boot.model.naming.PhysicalNamingStrategySnakeCaseImpl;
import org.hibernate.bytecode.internal.none.BytecodeProviderImpl;
import org.hibernate.bytecode.spi.BytecodeProvider;
import org.hibernate.cfg.AvailableSettings;
import org.hibernate.cfg.Configuration;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.util.function.SingletonSupplier;

/**
 * Sets Hibernate up with no more than the store uses, since every one-shot command pays for it. That needs no database,
 * so it can be done early, and it outlasts a database that is opened anew.
 */
final class Sessions {

    private final DelegatingDataSource database = new DelegatingDataSource();
    private final SingletonSupplier<SessionFactory> factory;

    Sessions(Backend backend, List<Class<?>> entities) {
        factory = SingletonSupplier.of(() -> build(backend, entities));
    }

    void prepare() {
        factory.obtain();
    }

    /** Fails unless the database has the tables of the entities. */
    SessionFactory on(DataSource reads) {
        database.setTargetDataSource(reads);
        factory.obtain().getSchemaManager().validateMappedObjects();
        return factory.obtain();
    }

    private SessionFactory build(Backend backend, List<Class<?>> entities) {
        Configuration hibernate = new Configuration()
                .addAnnotatedClasses(entities.toArray(Class<?>[]::new))
                .setPhysicalNamingStrategy(new PhysicalNamingStrategySnakeCaseImpl())
                .setProperty(AvailableSettings.ALLOW_METADATA_ON_BOOT, false)

                // The pinned H2, and the oldest PostgreSQL that Hibernate supports.
                .setProperty(AvailableSettings.JAKARTA_HBM2DDL_DB_NAME, backend.isShared() ? "PostgreSQL" : "H2")
                .setProperty(AvailableSettings.JAKARTA_HBM2DDL_DB_MAJOR_VERSION, backend.isShared() ? 14 : 2)
                .setProperty(AvailableSettings.JAKARTA_HBM2DDL_DB_MINOR_VERSION, backend.isShared() ? 0 : 4)
                .setProperty(AvailableSettings.JAKARTA_VALIDATION_MODE, ValidationMode.NONE)
                // No column is JSON, but left to choose Hibernate would load a second Jackson.
                .setProperty(AvailableSettings.JSON_FORMAT_MAPPER, "jackson3")
                .setProperty(AvailableSettings.XML_MAPPING_ENABLED, false);
        hibernate
                .getStandardServiceRegistryBuilder()
                .applySetting(AvailableSettings.JAKARTA_NON_JTA_DATASOURCE, database)
                // No entity is loaded lazily, so none needs a generated proxy.
                .addService(BytecodeProvider.class, new BytecodeProviderImpl());
        return hibernate.buildSessionFactory();
    }
}
