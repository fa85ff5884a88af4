package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.proof.audit.GameFinder;
import dev.rollbook.proof.audit.GameReference;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;

/** The game that a {@code <game>} argument means. */
@PerTerminal
public final class GameNumbers {

    private final CurrentPlayer currentPlayer;
    private final GameLists lists;
    private final GameFinder finder;

    GameNumbers(CurrentPlayer currentPlayer, GameLists lists, GameFinder finder) {
        this.finder = finder;
        this.currentPlayer = currentPlayer;
        this.lists = lists;
    }

    public long of(String typed) {
        String text = Characters.plainDigits(Characters.strip(typed)).replaceFirst("^[#＃]", "");
        if (text.equalsIgnoreCase("last")) {
            return lists.latest(GameFilter.of(currentPlayer.get().id(), null))
                    .orElseThrow(() -> new Rejection("game.none-yet"))
                    .game();
        }
        return finder.numberOf(GameReference.parse(typed));
    }
}
