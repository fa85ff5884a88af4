package dev.rollbook.proof.archive;

import dev.rollbook.members.AdminAction;
import dev.rollbook.members.Token;
import dev.rollbook.members.VoidedGame;
import dev.rollbook.members.Webhook;
import dev.rollbook.play.commands.Account;
import dev.rollbook.play.commands.CurrentGame;
import dev.rollbook.play.commands.Preference;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.Heartbeat;
import dev.rollbook.proof.receipts.KnownKey;
import dev.rollbook.record.journal.BacklogEntry;
import dev.rollbook.record.journal.CommandKey;
import dev.rollbook.record.journal.Counter;
import dev.rollbook.record.journal.SkippedNumbers;
import dev.rollbook.record.tasks.Task;
import java.util.List;

/** The entities of the tables that are neither journal nor projection. A backup holds their rows, in this order. */
public final class LocalEntities {
    public static final List<Class<?>> ALL = List.of(
            Counter.class,
            SkippedNumbers.class,
            CommandKey.class,
            BacklogEntry.class,
            CurrentGame.class,
            Preference.class,
            Token.class,
            AdminAction.class,
            GameLink.class,
            Heartbeat.class,
            Task.class,
            Account.class,
            VoidedGame.class,
            KnownKey.class,
            Webhook.class);

    private LocalEntities() {}
}
