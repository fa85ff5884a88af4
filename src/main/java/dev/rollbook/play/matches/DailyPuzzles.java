package dev.rollbook.play.matches;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.play.commands.FirstStarts;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Origin;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.Times;
import java.time.Clock;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Starts the puzzle of the day. Its seed is drawn when the day's first player asks, so no coming day has one yet. */
@Component
final class DailyPuzzles {
    private final Play play;
    private final FirstStarts firstStarts;
    private final Preferences preferences;
    private final Clock clock;

    DailyPuzzles(Play play, FirstStarts firstStarts, Preferences preferences, Clock clock) {
        this.play = play;
        this.firstStarts = firstStarts;
        this.preferences = preferences;
        this.clock = clock;
    }

    /** A second attempt is unranked, and has to wait for the end of the first, which it could else be used to solve. */
    <S extends GameState, C, E> Game<S, C, E> start(Player player, Rules<S, C, E> rules, C command, Guard guard) {
        String puzzle = Seed.nameOfPuzzle(rules.type(), Times.now(clock));
        String seed =
                preferences.getOrSet(puzzle, () -> puzzle + "/" + Seed.random().value());
        UUID id = UUID.nameUUIDFromBytes((puzzle + "/" + player.id()).getBytes(UTF_8));
        return firstStarts
                .once(id, player, rules, command, new Seed(seed, Origin.PLAYED), guard)
                .orElseGet(() -> {
                    Game<?, ?, ?> first = firstStarts.earlier(id);
                    if (!first.state().isOver()) {
                        throw Rejection.conflict("daily.unfinished", first.number());
                    }
                    return play.start(player, rules, command, new Seed(seed, Origin.REPEATED), guard);
                });
    }
}
