package dev.rollbook.games.competition.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.ToIntFunction;

/** Works the table out from the results. A bye counts for nothing. */
public final class CompetitionTable {

    private static final int WIN = 3;

    public record Row(int rank, UUID player, int won, int drawn, int lost) {
        public int points() {
            return WIN * won + drawn;
        }
    }

    private CompetitionTable() {}

    /** Best first. Those who share a rank stand in the order of their seeds. */
    public static List<Row> of(Competition competition) {
        List<Fixture> decided = competition
                .schedule()
                .all()
                .filter(fixture -> fixture.result() != null && fixture.second() != null)
                .toList();
        Map<UUID, Row> counts = counts(competition, decided);
        Comparator<UUID> order =
                competition.terms().isLeague() ? byPoints(competition, decided, counts) : byRoundsWon(competition);
        return ranked(competition.people().entrants(), order, counts);
    }

    /** The table without those who have withdrawn. */
    public static List<Row> ofThoseStillIn(Competition competition) {
        return of(competition).stream()
                .filter(row -> competition.people().isIn(row.player()))
                .toList();
    }

    /** A league's title passes over those who have withdrawn. A cup's goes to nobody who lost. */
    static List<UUID> leaders(Competition competition) {
        List<Row> rows = ofThoseStillIn(competition);
        return rows.stream()
                .filter(row -> row.rank()
                        == (competition.terms().isLeague() ? rows.get(0).rank() : 1))
                .map(Row::player)
                .toList();
    }

    private static List<Row> ranked(List<UUID> entrants, Comparator<UUID> order, Map<UUID, Row> counts) {
        List<Row> table = new ArrayList<>();
        for (UUID player : entrants.stream().sorted(order.reversed()).toList()) {
            Row above = table.isEmpty() ? null : table.get(table.size() - 1);
            int rank = above != null && order.compare(above.player(), player) == 0 ? above.rank() : table.size() + 1;
            Row own = requireNonNull(counts.get(player));
            table.add(new Row(rank, player, own.won(), own.drawn(), own.lost()));
        }
        return table;
    }

    private static Comparator<UUID> byPoints(Competition competition, List<Fixture> decided, Map<UUID, Row> counts) {
        ToIntFunction<UUID> points =
                player -> requireNonNull(counts.get(player)).points();
        Map<UUID, Row> amongTheTied = counts(
                competition,
                decided.stream()
                        .filter(fixture -> points.applyAsInt(fixture.first())
                                == points.applyAsInt(requireNonNull(fixture.second())))
                        .toList());
        return Comparator.comparingInt(points)
                .thenComparingInt(
                        player -> requireNonNull(amongTheTied.get(player)).points())
                .thenComparingInt(player -> requireNonNull(counts.get(player)).won());
    }

    /** Whoever is still to play ranks above those who went out in the same round. */
    private static Comparator<UUID> byRoundsWon(Competition competition) {
        Map<UUID, Integer> reach = new TreeMap<>();
        competition.schedule().all().forEach(fixture -> {
            for (UUID player : fixture.players()) {
                boolean out = fixture.result() != null
                        && !competition.goesOnFrom(fixture).equals(player);
                reach.put(player, out ? fixture.round() : Integer.MAX_VALUE);
            }
        });
        return Comparator.comparingInt(player -> reach.getOrDefault(player, 0));
    }

    private static Map<UUID, Row> counts(Competition competition, List<Fixture> decided) {
        Map<UUID, Row> counts = new TreeMap<>();
        competition.people().entrants().forEach(player -> counts.put(player, new Row(0, player, 0, 0, 0)));
        for (Fixture fixture : decided) {
            int drawn = requireNonNull(fixture.result()).outcome() == Fixture.Outcome.DRAW ? 1 : 0;
            for (UUID player : fixture.players()) {
                int won = player.equals(fixture.winner()) ? 1 : 0;
                Row row = requireNonNull(counts.get(player));
                counts.put(
                        player, new Row(0, player, row.won() + won, row.drawn() + drawn, row.lost() + 1 - won - drawn));
            }
        }
        return counts;
    }
}
