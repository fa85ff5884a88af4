package dev.rollbook.archive;

import dev.rollbook.access.AdminAction;
import dev.rollbook.access.Token;
import dev.rollbook.access.VoidedGame;
import dev.rollbook.journal.Counter;
import dev.rollbook.matches.GameLink;
import dev.rollbook.matches.Watch;
import dev.rollbook.play.Account;
import dev.rollbook.play.CommandKey;
import dev.rollbook.play.CurrentGame;
import dev.rollbook.play.Preference;
import dev.rollbook.receipts.KnownKey;
import java.util.List;

/** The entities of the tables that are neither journal nor projection. A backup holds their rows, in this order. */
public final class LocalEntities {
    public static final List<Class<?>> ALL = List.of(
            Counter.class,
            CommandKey.class,
            CurrentGame.class,
            Preference.class,
            Token.class,
            AdminAction.class,
            GameLink.class,
            Watch.class,
            Account.class,
            VoidedGame.class,
            KnownKey.class);

    private LocalEntities() {}
}
