package dev.rollbook.record.projections;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Score;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.RecordTable;
import dev.rollbook.record.store.Transaction;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/**
 * Keeps the read models. A game's rows are a function of the game, so a command, a rebuild and an audit all ask the
 * same question: how do the stored rows differ from {@link #rowsOf}?
 */
@Component
public final class Projector {

    private final GameTypes types;
    private final Map<String, Projection<?>> projections = new HashMap<>();
    private final List<RecordTable<? extends ProjectedRow>> tables = new ArrayList<>(List.of(
            GameSummary.TABLE, Unranked.TABLE, ScoreRow.TABLE, MatchRows.Summary.TABLE, MatchRows.Sitter.TABLE));

    Projector(GameTypes types, List<Projection<?>> all) {
        this.types = types;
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

    /** The rows that the games in a range do have, by game, in the order of {@link #rowsOf}. */
    public Map<Long, List<ProjectedRow>> storedRows(Transaction tx, long first, long last) {
        Map<Long, List<ProjectedRow>> byGame = new HashMap<>();
        for (RecordTable<? extends ProjectedRow> table : tables) {
            for (ProjectedRow row : table.selectRange(tx, first, last)) {
                byGame.computeIfAbsent(row.gameId(), game -> new ArrayList<>()).add(row);
            }
        }
        return byGame;
    }

    public void change(Transaction tx, List<ProjectedRow> before, List<ProjectedRow> after) {
        Map<Class<?>, List<ProjectedRow>> had = byType(before);
        Map<Class<?>, List<ProjectedRow>> has = byType(after);
        for (RecordTable<? extends ProjectedRow> table : tables) {
            change(tx, table, had.getOrDefault(table.type(), List.of()), has.getOrDefault(table.type(), List.of()));
        }
    }

    /** The same for one game's move. A game that was restored without its rules has no rows yet, and now gets them. */
    public void advance(Transaction tx, List<ProjectedRow> before, List<ProjectedRow> after) {
        boolean projected = GameSummary.TABLE.replace(tx, (GameSummary) after.get(0));
        change(
                tx,
                projected ? before.subList(1, before.size()) : List.of(),
                projected ? after.subList(1, after.size()) : after);
    }

    public List<String> tableNames() {
        return tables.stream().map(RecordTable::name).toList();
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
                Characters.excerpt(own == null ? definition.headline(state) : own.headline(state)),
                game.version(),
                stored.commands().get(0).time(),
                stored.latestCommand().time()));
        Optional<String> unranked = definition.isRanked(state) ? Optional.empty() : Optional.of("rules");
        List<ProjectedRow> ofTable = List.of();
        if (definition instanceof Hosted<?, ?, ?> hosted && state instanceof Match<?> match) {
            unranked = unranked.or(() -> hosted.whyUnrated(match, stored.commands()));
            ofTable = MatchRows.of(
                    game.number(), hosted, match, stored.latestCommand().time());
        }
        if (stored.isRanked()) {
            rows.addAll(
                    unranked.isEmpty()
                            ? scores(game, definition.scores(state))
                            : List.of(new Unranked(game.number(), unranked.get())));
        }
        rows.addAll(ofTable);
        if (own != null) {
            rows.addAll(own.rows(game));
        }
        return rows;
    }

    private static List<ScoreRow> scores(Game<?, ?, ?> game, List<Score> scores) {
        StoredGame stored = game.stored();
        Instant time = (game.state().isOver()
                        ? stored.latestCommand()
                        : stored.commands().get(0))
                .time();
        List<UUID> players = Seated.playersOf(game);
        List<ScoreRow> rows = new ArrayList<>();
        for (Score score : scores) {
            rows.add(new ScoreRow(
                    game.number(),
                    rows.size() + 1,
                    game.type(),
                    players.get(score.seat() - 1),
                    score.entrant(),
                    score.won(),
                    score.points(),
                    time));
        }
        return rows;
    }

    private static Map<Class<?>, List<ProjectedRow>> byType(List<ProjectedRow> rows) {
        return rows.stream().collect(Collectors.groupingBy(Object::getClass));
    }

    @SuppressWarnings("unchecked") // The rows were chosen by the table's type.
    private static <R> void change(
            Transaction tx, RecordTable<R> table, List<ProjectedRow> before, List<ProjectedRow> after) {
        table.change(tx, (List<R>) before, (List<R>) after);
    }

    private static <R> List<R> rowsIn(RecordTable<R> table, List<ProjectedRow> rows) {
        return rows.stream()
                .filter(table.type()::isInstance)
                .map(table.type()::cast)
                .toList();
    }
}
