package dev.rollbook.games.competition;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.rollbook.engine.Rules;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.CompetitionRules;
import dev.rollbook.games.competition.rules.CompetitionTerms;
import dev.rollbook.games.competition.rules.People;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.projections.Projection;
import dev.rollbook.record.store.RecordTable;
import dev.rollbook.record.store.Transaction;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
public final class CompetitionProjection implements Projection<Competition> {

    /** {@code type} is the game that it hosts. */
    public record CompetitionRow(
            @JsonProperty("game") long gameId,
            String title,
            String format,
            String type,
            String phase,
            int round,
            int rounds)
            implements ProjectedRow {}

    record PlayerRow(long gameId, int place, UUID playerId, boolean belongs, boolean plays) implements ProjectedRow {}

    private static final RecordTable<CompetitionRow> COMPETITIONS =
            new RecordTable<>("competitions", CompetitionRow.class, 1);
    private static final RecordTable<PlayerRow> PLAYERS = new RecordTable<>("competition_players", PlayerRow.class, 2);

    /** Those that go on come first. */
    private static final String ORDER = " ORDER BY phase IN ('over', 'cancelled'), game_id DESC LIMIT 200";

    static List<CompetitionRow> list(Transaction tx, @Nullable Player player) {
        return player == null
                ? COMPETITIONS.select(tx, ORDER)
                : COMPETITIONS.select(
                        tx,
                        "WHERE game_id IN (SELECT game_id FROM competition_players WHERE belongs AND player_id = ?)"
                                + ORDER,
                        player.id());
    }

    @Override
    public Rules<Competition, ?, ?> rules() {
        return CompetitionRules.V1;
    }

    @Override
    public List<RecordTable<? extends ProjectedRow>> tables() {
        return List.of(COMPETITIONS, PLAYERS);
    }

    @Override
    public List<ProjectedRow> rows(Game<Competition, ?, ?> game) {
        Competition competition = game.state();
        CompetitionTerms terms = competition.terms();
        People people = competition.people();
        List<ProjectedRow> rows = new ArrayList<>(List.of(new CompetitionRow(
                game.number(),
                terms.title(),
                terms.format().id(),
                terms.type(),
                competition.phase().id(),
                competition.round(),
                competition.rounds())));
        for (UUID player : people.everyone()) {
            rows.add(new PlayerRow(
                    game.number(),
                    rows.size(),
                    player,
                    people.includes(player),
                    people.isIn(player) && !competition.isOver()));
        }
        return rows;
    }
}
