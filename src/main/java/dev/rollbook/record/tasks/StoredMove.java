package dev.rollbook.record.tasks;

import dev.rollbook.engine.GameState;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.StoredCommand;
import java.util.ArrayList;
import java.util.List;

/** A command that is on disk, as a {@link Reaction} sees it. */
public final class StoredMove {

    private final Game<?, ?, ?> latest;
    private final StoredCommand command;
    private final int versionBefore;
    private final boolean endsGame;

    private StoredMove(Game<?, ?, ?> latest, StoredCommand command, int versionBefore, boolean endsGame) {
        this.latest = latest;
        this.command = command;
        this.versionBefore = versionBefore;
        this.endsGame = endsGame;
    }

    /** All the moves of a game, in order. */
    public static List<StoredMove> allOf(Game<?, ?, ?> game) {
        int ending = versionAtEnding(game);
        List<StoredMove> moves = new ArrayList<>();
        int version = 0;
        for (StoredCommand command : game.stored().commands()) {
            int next = version + command.eventCount();
            moves.add(new StoredMove(game, command, version, version < ending && ending <= next));
            version = next;
        }
        return moves;
    }

    public long gameNumber() {
        return latest.number();
    }

    public String gameType() {
        return latest.type();
    }

    public StoredCommand command() {
        return command;
    }

    /** The events of this command, decoded. They may hold what a spectator must not see. */
    public List<?> events() {
        return latest.events().subList(versionBefore, versionBefore + command.eventCount());
    }

    /** True for one move of a game at most. */
    public boolean endsGame() {
        return endsGame;
    }

    /** The game as this command left it. That may take a fold, so first see whether the move is of interest. */
    public Game<?, ?, ?> game() {
        return latest.upToCommand(command.index());
    }

    private static <S extends GameState, E> int versionAtEnding(Game<S, ?, E> game) {
        if (!game.state().isOver()) {
            return Integer.MAX_VALUE;
        }
        int version = 0;
        for (S state = game.rules().initialState(); version == 0 || !state.isOver(); version++) {
            state = game.rules().evolve(state, game.events().get(version));
        }
        return version;
    }
}
