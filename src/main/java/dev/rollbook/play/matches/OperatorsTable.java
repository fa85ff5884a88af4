package dev.rollbook.play.matches;

import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.table.TableCommand;
import dev.rollbook.record.journal.Game;
import org.springframework.stereotype.Component;

/** What the operator can do to anyone's open match. It goes into the match's record and the admin record alike. */
@Component
public final class OperatorsTable {

    private final TablePlay table;
    private final Referee referee;
    private final AdminLog log;

    OperatorsTable(TablePlay table, Referee referee, AdminLog log) {
        this.table = table;
        this.referee = referee;
        this.log = log;
    }

    public Game<?, ?, ?> close(Actor actor, long number) {
        referee.dismissBarredPlayers(number);
        return intervene(actor, "close-match", number, TableCommand.Intervention.CLOSE);
    }

    public Game<?, ?, ?> cancel(Actor actor, long number) {
        return intervene(actor, "cancel-match", number, TableCommand.Intervention.CANCEL);
    }

    private Game<?, ?, ?> intervene(Actor actor, String name, long number, TableCommand.Intervention action) {
        return referee.follow(log.perform(
                actor,
                name,
                "#" + number,
                () -> table.give(number, (match, at) -> new TableCommand.Intervene(at, action, null)),
                game -> AdminLog.DONE));
    }
}
