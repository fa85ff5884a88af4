package dev.rollbook.play.bots;

import dev.rollbook.engine.Sha256;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.table.Bots;
import dev.rollbook.play.table.Match;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.journal.Origin;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.projections.Totals;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Stores a bot's games, many to a transaction. They are unranked, and belong to a player of their own. */
@Component
public final class Simulator {

    public record Result(long games, long events, String seed, List<WinRate> tallies) {}

    private static final int EVENTS_PER_TRANSACTION = 5_000;

    private final Store store;
    private final Projector projector;
    private final Totals totals;
    private final Clock clock;

    Simulator(Store store, Projector projector, Totals totals, Clock clock) {
        this.store = store;
        this.projector = projector;
        this.totals = totals;
        this.clock = clock;
    }

    /** Each game's seed follows from the given one and its place in the run, so a run can be repeated. */
    public Result run(Bot bot, int games, Seed seed, Meter meter) {
        List<Game<?, ?, ?>> batch = new ArrayList<>();
        long events = 0;
        long stored = 0;
        for (int played = 1; played <= games; played++) {
            Game<?, ?, ?> game = bot.play(
                    Bots.FIRST, new Seed(Sha256.of(seed.value() + "/" + played), Origin.SIMULATED), Times.now(clock));
            batch.add(game);
            events += game.version();
            if (played == games || events - stored >= EVENTS_PER_TRANSACTION) {
                store(batch);
                batch.clear();
                stored = events;
                meter.report(played, games);
            }
        }
        return new Result(games, events, seed.value(), bot.tallies());
    }

    /** Stores games that were played in memory, and returns the number of the first. */
    public long store(List<Game<?, ?, ?>> games) {
        return store.write(tx -> add(tx, games));
    }

    private long add(Transaction tx, List<Game<?, ?, ?>> games) {
        long first = JournalWriter.takeNumbers(tx, games.size());
        games.stream()
                .flatMap(game -> Match.everyoneIn(game).stream())
                .distinct()
                .forEach(bot -> Players.admit(tx, new Player(bot, "bot", tx.now())));
        List<StoredGame> stored = new ArrayList<>();
        List<ProjectedRow> rows = new ArrayList<>();
        for (Game<?, ?, ?> played : games) {
            Game<?, ?, ?> game = played.numbered(first + stored.size(), false);
            stored.add(game.stored());
            rows.addAll(projector.rowsOf(game));
        }
        projector.addWhole(tx, stored, rows);
        totals.add(tx, first, first + games.size() - 1);
        return first;
    }
}
