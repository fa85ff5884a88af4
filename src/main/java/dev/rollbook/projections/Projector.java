package dev.rollbook.projections;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameState;
import dev.rollbook.journal.DamagedGame;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.store.Table;
import dev.rollbook.store.Transaction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Keeps the read models. A game's rows are a function of the game, so a command, a rebuild and an audit all ask the
 * same question: how do the stored rows differ from {@link #rowsOf}?
 */
@Component
public final class Projector {

    private final Map<String, Projection<?>> projections = new HashMap<>();
    private final List<Table<? extends ProjectedRow>> tables = new ArrayList<>(List.of(GameSummary.TABLE));

    Projector(List<Projection<?>> all) {
        for (Projection<?> projection : all) {
            projections.put(projection.rules().type(), projection);
            tables.addAll(projection.tables());
        }
    }

    /** The rows that the game should have: its summary, then the others table by table. */
    public List<ProjectedRow> rowsOf(Game<?, ?, ?> game) {
        try {
            return rowsOf(game, requireNonNull(projections.get(game.type())));
        } catch (RuntimeException e) {
            throw new DamagedGame(game.number(), e);
        }
    }

    /** The rows that the games in a range do have, by game, in the order of {@link #rowsOf}. */
    public Map<Long, List<ProjectedRow>> storedRows(Transaction tx, long first, long last) {
        Map<Long, List<ProjectedRow>> byGame = new HashMap<>();
        for (Table<? extends ProjectedRow> table : tables) {
            for (ProjectedRow row : table.selectRange(tx, first, last)) {
                byGame.computeIfAbsent(row.gameId(), game -> new ArrayList<>()).add(row);
            }
        }
        return byGame;
    }

    public void change(Transaction tx, List<ProjectedRow> before, List<ProjectedRow> after) {
        tables.forEach(table -> change(tx, table, before, after));
    }

    public List<String> tableNames() {
        return tables.stream().map(Table::name).toList();
    }

    /** The first table in which the two sets of rows differ. */
    public Optional<String> tableThatDiffers(List<ProjectedRow> one, List<ProjectedRow> other) {
        return tables.stream()
                .filter(table -> !rowsIn(table, one).equals(rowsIn(table, other)))
                .map(Table::name)
                .findFirst();
    }

    private static <S extends GameState> List<ProjectedRow> rowsOf(Game<?, ?, ?> game, Projection<S> projection) {
        S state = game.as(projection.rules()).state();
        StoredGame stored = game.stored();
        List<ProjectedRow> rows = new ArrayList<>();
        rows.add(new GameSummary(
                game.number(),
                state.status().id(),
                state.step(),
                projection.plannedSteps(state),
                Characters.excerpt(projection.headline(state)),
                game.version(),
                stored.commands().get(0).time(),
                stored.latestCommand().time()));
        rows.addAll(projection.rows(game.number(), state));
        return rows;
    }

    private static <R> void change(
            Transaction tx, Table<R> table, List<ProjectedRow> before, List<ProjectedRow> after) {
        table.change(tx, rowsIn(table, before), rowsIn(table, after));
    }

    private static <R> List<R> rowsIn(Table<R> table, List<ProjectedRow> rows) {
        return rows.stream()
                .filter(table.type()::isInstance)
                .map(table.type()::cast)
                .toList();
    }
}
