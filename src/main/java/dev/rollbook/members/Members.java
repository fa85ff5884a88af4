package dev.rollbook.members;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Account;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Creates, renames, bans and erases players, and records each change with it. Doing one twice changes nothing. */
@Component
public final class Members {
    private final Store store;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Members(Store store, ApplicationEventPublisher events, Clock clock) {
        this.store = store;
        this.events = events;
        this.clock = clock;
    }

    public Member of(Player player) {
        return store.read(tx -> Member.of(tx, player));
    }

    public List<Member> of(List<Player> players) {
        return store.read(
                tx -> players.stream().map(player -> Member.of(tx, player)).toList());
    }

    /** A new player with a first token, whatever the rule for registration. */
    public Tokens.Registration create(Actor actor, String typedName, @Nullable String retry) {
        return store.write(tx -> {
            Tokens.Issued issued = Mint.again(tx, retry).orElseGet(() -> {
                Player player = Players.register(tx, typedName);
                AdminLog.record(tx, actor, "create-player", player.name(), player.id());
                return Tokens.welcome(tx, player, retry);
            });
            return new Tokens.Registration(living(tx, requireNonNull(issued.token().playerId)), issued);
        });
    }

    public Member rename(Actor actor, UUID id, String typedName) {
        return store.write(tx -> {
            Player before = living(tx, id);
            Player after = rename(tx, before, typedName);
            if (!after.equals(before)) {
                AdminLog.record(tx, actor, "rename-player", before.name() + " → " + after.name(), id);
            }
            return Member.of(tx, after);
        });
    }

    /** Stops the player's tokens from working, without revoking them. */
    public Member ban(Actor actor, UUID id, @Nullable String typedReason) {
        String reason = typedReason == null || typedReason.isBlank() ? null : Reasons.valid(typedReason);
        Member banned = change(
                actor,
                id,
                "ban-player",
                reason == null ? "" : ": " + reason,
                account -> account.ban(reason, Times.now(clock)));
        events.publishEvent(new Account.Barred(id));
        return banned;
    }

    public Member unban(Actor actor, UUID id) {
        return change(actor, id, "unban-player", "", Account::unban);
    }

    public Member erase(Actor actor, UUID id) {
        Member erased = store.write(tx -> {
            Player player = locked(tx, id);
            if (Account.of(tx, id).erasedAt() == null) {
                // Recorded first, so that the name is taken out of this entry too.
                AdminLog.record(tx, actor, "erase-player", player.name(), id);
                tx.save(Account.of(tx, id).erase(tx.now()));
                Erasure.apply(tx, id);
            }
            return Member.of(tx, locked(tx, id));
        });
        events.publishEvent(new Account.Barred(id));
        return erased;
    }

    /** Notes that all of a player's data was handed out. */
    public void recordDownload(Actor actor, UUID id) {
        store.change(
                tx -> AdminLog.record(tx, actor, "export-player", locked(tx, id).name(), id));
    }

    /** A player who has not been erased, and will not be until the transaction ends. */
    static Player living(Transaction tx, UUID id) {
        Player player = locked(tx, id);
        if (Account.of(tx, id).erasedAt() != null) {
            throw Rejection.conflict("player.erased", player.name());
        }
        return player;
    }

    static Player rename(Transaction tx, Player player, String typedName) {
        Player renamed = Players.rename(tx, player, typedName);
        if (!renamed.equals(player)) {
            tx.save(Account.of(tx, player.id()).noteRename(tx.now()));
            followRename(tx, player, renamed.name());
        }
        return renamed;
    }

    /** The player's tokens go by the new name too, and a guest's become a player's. */
    static void followRename(Transaction tx, Player player, String name) {
        for (Token token : Tokens.rows(tx).findByPlayerId(player.id())) {
            if (!token.isOperator()) {
                token.holder = name;
                token.kind = token.is(Token.Kind.GUEST) ? Token.Kind.PLAYER.id() : token.kind;
                tx.save(token);
            }
        }
        Preferences.followRename(tx, player, name);
    }

    private Member change(Actor actor, UUID id, String action, String detail, UnaryOperator<Account> change) {
        return store.write(tx -> {
            Player player = living(tx, id);
            Member before = Member.of(tx, player);
            tx.save(change.apply(Account.of(tx, id)));
            Member after = Member.of(tx, player);
            if (!after.equals(before)) {
                AdminLog.record(tx, actor, action, player.name() + detail, id);
            }
            return after;
        });
    }

    private static Player locked(Transaction tx, UUID id) {
        Players.lock(tx);
        return Roster.withId(tx, id).orElseThrow(() -> new Rejection("player.unknown", id));
    }
}
