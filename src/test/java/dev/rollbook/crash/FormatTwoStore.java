package dev.rollbook.crash;

import dev.rollbook.games.pokemon.AdventureBot;
import dev.rollbook.games.race.RaceBot;
import dev.rollbook.play.bots.Bot;
import dev.rollbook.play.bots.Simulator;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Makes a store of format 2 and of any size: games are played in today's format, and copied into the old tables. */
final class FormatTwoStore {
    private FormatTwoStore() {}

    /** Half of the events are in races of one command, and half in adventures of many. Returns how many there are. */
    static long write(Path home, Path scratch, int leastEvents) throws SQLException {
        try (TestStore store = Folders.openUntidily(scratch);
                Connection old = DriverManager.getConnection("jdbc:h2:" + home.resolve("rollbook"), "sa", "")) {
            long events = 0;
            for (Bot bot : List.of(new RaceBot(3, 50), new AdventureBot())) {
                for (long until = events + leastEvents / 2; events < until; ) {
                    events += store.get(Simulator.class)
                            .run(bot, 100, Seed.random(), Meter.SILENT)
                            .events();
                }
            }
            SingleConnectionDataSource target = new SingleConnectionDataSource(old, true);
            Flyway.configure().dataSource(target).target("2").load().migrate();
            store.get(Follower.class).scan(tx -> copy(tx.sql(), new JdbcTemplate(target)));
            return events;
        }
    }

    private static boolean copy(JdbcTemplate from, JdbcTemplate to) {
        to.execute("SET REFERENTIAL_INTEGRITY FALSE");
        String tables = "SELECT table_name FROM information_schema.tables WHERE table_schema = 'PUBLIC'"
                + " AND table_type = 'BASE TABLE' AND table_name NOT IN ('flyway_schema_history', 'PREFERENCES')";
        for (String table : to.queryForList(tables, String.class)) {
            List<String> columns = columnsOf(table, to).stream()
                    .filter(columnsOf(table, from)::contains)
                    .toList();
            if (!columns.isEmpty()) {
                String names = columns.stream().collect(Collectors.joining("\", \"", "\"", "\""));
                String insert =
                        "INSERT INTO %s (%s) VALUES (?%s)".formatted(table, names, ", ?".repeat(columns.size() - 1));
                to.update("DELETE FROM " + table);
                from.query("SELECT " + names + " FROM " + table, (RowCallbackHandler) row -> {
                    Object[] values = new Object[columns.size()];
                    for (int column = 0; column < values.length; column++) {
                        values[column] = row.getObject(column + 1);
                    }
                    to.update(insert, values);
                });
            }
        }
        return true;
    }

    private static List<String> columnsOf(String table, JdbcTemplate sql) {
        return sql.queryForList(
                "SELECT column_name FROM information_schema.columns WHERE table_schema = 'PUBLIC' AND table_name = ?",
                String.class,
                table);
    }
}
