package dev.rollbook.play.bots;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Score;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.Seed;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/** Plays any game by its definition's bot, and counts each seat's wins, or with one seat each way to end. */
public final class RandomBot<S extends GameState, C, E> implements Bot {

    private final GameDefinition<S, C, E> definition;
    private final Map<String, Long> wins =
            new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
    private long games;

    public RandomBot(GameDefinition<S, C, E> definition) {
        this.definition = definition;
    }

    @Override
    public Game<?, ?, ?> play(UUID player, Seed seed, Instant at) {
        Game<S, C, E> game = new Playout<>(definition, player, seed, at).toTheEnd();
        games++;
        List<Score> scores = definition.scores(game.state());
        if (game.state() instanceof Seated || !scores.isEmpty()) {
            scores.forEach(score -> wins.merge(String.valueOf(score.seat()), score.won() ? 1L : 0L, Long::sum));
        } else {
            wins.merge(game.state().status().id(), 1L, Long::sum);
        }
        return game;
    }

    @Override
    public List<WinRate> tallies() {
        return wins.entrySet().stream()
                .map(won -> new WinRate(
                        won.getKey().matches("\\d+") ? "seat" : "status",
                        won.getKey(),
                        games,
                        won.getValue(),
                        (double) won.getValue() / games))
                .toList();
    }
}
