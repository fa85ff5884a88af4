package dev.rollbook.record.projections;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.support.Sight;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.RecordTable;
import dev.rollbook.record.store.Transaction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/**
 * Keeps the read models. A game's rows are a function of the game, so the follower, a rebuild and an audit all ask the
 * same question: how do the stored rows differ from {@link #rowsOf}?
 */
@Component
public final class Projector {

    private final GameTypes types;
    private final Totals totals;
    private final Map<String, Projection<?>> projections = new HashMap<>();
    private final List<RecordTable<? extends ProjectedRow>> tables = new ArrayList<>(List.of(
            GameSummary.TABLE, Unranked.TABLE, ScoreRow.TABLE, MatchRows.Summary.TABLE, MatchRows.Sitter.TABLE));

    Projector(GameTypes types, Totals totals, List<Projection<?>> all) {
        this.types = types;
        this.totals = totals;
        for (Projection<?> projection : all) {
            projections.put(projection.rules().type(), projection);
            tables.addAll(projection.tables());
        }
    }

    /** The rows that the game should have: its summary, then the others table by table. */
    public List<ProjectedRow> rowsOf(Game<?, ?, ?> game) {
        try {
            return RulesFailed.guard(game.type(), () -> project(game));
        } catch (RuntimeException e) {
            throw new DamagedGame(game.number(), e);
        }
    }

    /** Fails on a game whose rows cannot be made. Once its move is stored, there would be nobody left to refuse. */
    public void check(Game<?, ?, ?> game) {
        rowsOf(game);
    }

    /** Why a game with fair dice does not count, as far as its own moves say. */
    <S extends GameState> Optional<String> whyUnranked(Game<S, ?, ?> game) {
        GameDefinition<S, ?, ?> definition = types.of(game.rules());
        if (!definition.isRanked(game.state())) {
            return Optional.of("rules");
        }
        return HostedMatch.of(game)
                .flatMap(match -> match.whyUnrated(game.stored().commands()));
    }

    /** The rows that the games in a range do have, by game, in the order of {@link #rowsOf}. */
    public Map<Long, List<ProjectedRow>> storedRows(Transaction tx, long first, long last) {
        return byGame(table -> table.selectRange(tx, first, last));
    }

    /** Gives stored games other rows in place of those that they have, and moves the totals with them. */
    public void replace(
            Transaction tx, List<Long> games, BiFunction<Long, List<ProjectedRow>, List<ProjectedRow>> rows) {
        totals.around(tx, games, () -> {
            Object numbers = games.toArray(Long[]::new);
            Map<Long, List<ProjectedRow>> had = byGame(table -> table.select(tx, "WHERE game_id = ANY (?)", numbers));
            change(
                    tx,
                    had.values().stream().flatMap(List::stream).toList(),
                    games.stream()
                            .flatMap(game -> rows.apply(game, had.getOrDefault(game, List.of())).stream())
                            .toList());
        });
    }

    /**
     * Stores games that were not played here, together with their rows. They pass the backlog by, so they set nothing
     * off. The caller adds them to the {@link Totals} last of all, since that holds up the follower.
     */
    public void addWhole(Transaction tx, List<StoredGame> games, List<ProjectedRow> rows) {
        JournalWriter.add(tx, games);
        change(tx, List.of(), rows);
        ReceiptIndex.add(
                tx,
                games.stream()
                        .flatMap(game -> ReceiptIndex.entriesOf(game, 1).stream())
                        .toList());
    }

    public List<String> tableNames() {
        return Lists.join(
                tables.stream().map(RecordTable::name).toList(), Lists.with(Totals.tableNames(), ReceiptIndex.TABLE));
    }

    /** The first table in which the two sets of rows differ. */
    public Optional<String> tableThatDiffers(List<ProjectedRow> one, List<ProjectedRow> other) {
        return tables.stream()
                .filter(table -> !rowsIn(table, one).equals(rowsIn(table, other)))
                .map(RecordTable::name)
                .findFirst();
    }

    @SuppressWarnings("unchecked") // The projection was chosen by the game's type.
    private <S extends GameState> List<ProjectedRow> project(Game<S, ?, ?> game) {
        GameDefinition<S, ?, ?> definition = types.of(game.rules());
        Projection<S> own = (Projection<S>) projections.get(game.type());
        S state = game.state();
        StoredGame stored = game.stored();
        List<ProjectedRow> rows = new ArrayList<>();
        rows.add(new GameSummary(
                game.number(),
                state.status().id(),
                state.step(),
                own == null ? null : own.plannedSteps(state),
                Characters.excerpt(headline(game, definition)),
                game.version(),
                stored.commands().get(0).time(),
                stored.latestCommand().time()));
        Optional<String> unranked = whyUnranked(game);
        Optional<HostedMatch<?>> table = HostedMatch.of(game);
        if (stored.isRanked()) {
            rows.addAll(
                    unranked.isEmpty()
                            ? ScoreRow.of(game, definition.scores(state))
                            : List.of(new Unranked(game.number(), unranked.get())));
        }
        table.ifPresent(match -> rows.addAll(
                MatchRows.of(game.number(), match, stored.latestCommand().time())));
        if (own != null) {
            rows.addAll(own.rows(game));
        }
        return rows;
    }

    /** The row outlasts the day, so a daily puzzle's never has its secrets. */
    private static <S extends GameState> String headline(Game<S, ?, ?> game, GameDefinition<S, ?, ?> definition) {
        return new Sight<>(definition, 0, game.stored().dayEnds().isEmpty()).headline(game.state());
    }

    private Map<Long, List<ProjectedRow>> byGame(
            Function<RecordTable<? extends ProjectedRow>, List<? extends ProjectedRow>> select) {
        return tables.stream()
                .<ProjectedRow>flatMap(table -> select.apply(table).stream())
                .collect(Collectors.groupingBy(ProjectedRow::gameId));
    }

    private void change(Transaction tx, List<ProjectedRow> before, List<ProjectedRow> after) {
        tables.forEach(table -> change(tx, table, before, after));
    }

    private static <R> void change(
            Transaction tx, RecordTable<R> table, List<ProjectedRow> before, List<ProjectedRow> after) {
        table.change(tx, rowsIn(table, before), rowsIn(table, after));
    }

    private static <R> List<R> rowsIn(RecordTable<R> table, List<ProjectedRow> rows) {
        return rows.stream()
                .filter(table.type()::isInstance)
                .map(table.type()::cast)
                .toList();
    }
}
