package dev.rollbook.record.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The pools of one database, closed together. */
final class ConnectionPools {

    private static final long WAIT_MILLIS = 10_000;

    /** So short that one caller can find a whole pool dead, as after a failover, and still get a new connection. */
    private static final long CHECK_MILLIS = 1_000;

    private final String url;
    private final @Nullable String user;
    private final @Nullable String password;
    private final Properties driverSettings;
    private final List<HikariDataSource> opened = new ArrayList<>();

    ConnectionPools(String url, @Nullable String user, @Nullable String password, Properties driverSettings) {
        this.url = url;
        this.user = user;
        this.password = password;
        this.driverSettings = driverSettings;
    }

    DataSource open(int size, @Nullable String setUpSql) {
        return keep(new HikariDataSource(configured(new HikariConfig(), size, setUpSql)));
    }

    /** A pool that starts with its first use, which most commands never reach. */
    DataSource openOnDemand(int size, @Nullable String setUpSql) {
        return keep(configured(new HikariDataSource(), size, setUpSql));
    }

    private <C extends HikariConfig> C configured(C config, int size, @Nullable String setUpSql) {
        config.setJdbcUrl(url);
        config.setUsername(user);
        config.setPassword(password);
        config.setAutoCommit(false);
        // Hikari's own option for this commit would add a rollback to each check, at which H2 writes its file.
        config.setConnectionInitSql(setUpSql == null ? null : setUpSql + "; COMMIT");
        config.setMinimumIdle(1);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(WAIT_MILLIS);
        config.setValidationTimeout(CHECK_MILLIS);
        config.setDataSourceProperties(driverSettings);
        return config;
    }

    private DataSource keep(HikariDataSource pool) {
        opened.add(pool);
        return pool;
    }

    void close() {
        opened.forEach(HikariDataSource::close);
        opened.clear();
    }
}
