package dev.rollbook.play.matches;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.TableCommand;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Header;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Times;
import java.time.Clock;
import java.time.Instant;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gives commands to the table of a match, through the one path that every command takes. */
@Component
final class TablePlay {

    private final Play play;
    private final GameTypes types;
    private final Games games;
    private final Clock clock;

    TablePlay(Play play, GameTypes types, Games games, Clock clock) {
        this.play = play;
        this.types = types;
        this.games = games;
        this.clock = clock;
    }

    Game<?, ?, ?> give(
            @Nullable Player giver, long number, Guard guard, BiFunction<Match<?>, Instant, TableCommand> command) {
        Header header = games.header(number);
        Hosted<?, ?, ?> hosted = types.table(
                        Game.rulesOf(header, types.rulebook()).type())
                .orElseThrow(() -> giver == null || header.player().equals(giver.id())
                        ? new Rejection("game.not-match", number)
                        : new Rejection("game.not-yours", number));
        return give(giver, number, guard, hosted, (game, at) -> command.apply(game.state(), at));
    }

    /** A command of the server's or the operator's, and of no player's. */
    Game<?, ?, ?> give(long number, BiFunction<Match<?>, Instant, TableCommand> command) {
        return give(null, number, Guard.NONE, command);
    }

    /** For a move, which needs the type of the game's state. */
    <S extends GameState> Game<?, ?, ?> give(
            @Nullable Player giver,
            long number,
            Guard guard,
            Hosted<S, ?, ?> hosted,
            BiFunction<Game<Match<S>, TableCommand, Object>, Instant, TableCommand> command) {
        return play.give(
                giver, number, guard, header -> {}, hosted.rules(), game -> command.apply(game, Times.now(clock)));
    }
}
