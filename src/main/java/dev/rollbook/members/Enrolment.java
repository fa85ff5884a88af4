package dev.rollbook.members;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Account;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** How strangers and guests become players, under the operator's rule for it. */
@Component
public final class Enrolment {
    static final String PREFERENCE = "registration";

    public enum Mode {
        OPEN,
        INVITATION,
        CLOSED;

        public static Mode of(String typed) {
            return Keywords.one(
                    "registration.mode-unknown",
                    typed.replaceFirst("(?i)^(by[- ])?invit(e|ation)$", "invitation"),
                    values());
        }

        public String id() {
            return Keywords.id(this);
        }
    }

    /** Where someone asks to come in. */
    public enum Door {
        REGISTRATION,
        MATCH,
        /** A match to which a member has invited them, which stands in for the operator's invitation. */
        MEMBERS_INVITATION
    }

    /**
     * A wish to come in.
     *
     * @param name null to be a guest
     * @param asker the player who asks. A guest gets the name in place of a new player, and any other is refused
     * @param invitation the secret of the operator's invitation
     * @param retry stands for the request, if it may be sent again
     */
    public record Application(
            @Nullable String name,
            @Nullable UUID asker,
            @Nullable String invitation,
            Door door,
            @Nullable String retry) {}

    /** {@code isNew} is false for a guest who got a name, and for a retry. */
    public record Admitted(Player player, Tokens.Issued issued, boolean isNew) {}

    private final Store store;

    Enrolment(Store store) {
        this.store = store;
    }

    public Mode mode() {
        return store.read(Enrolment::mode);
    }

    public void setMode(Actor actor, Mode mode) {
        store.change(tx -> {
            if (mode(tx) != mode) {
                Preferences.set(tx, PREFERENCE, mode.id());
                AdminLog.record(tx, actor, "set-registration", mode.id(), null);
            }
        });
    }

    /** Refuses a guest who wants a name without registering, unless anyone could register. */
    public void requireOpen() {
        store.read(tx -> invitationNeeded(tx, new Application(null, null, null, Door.REGISTRATION, null)));
    }

    /** {@code allowance} runs before a new player is made, and refuses by throwing. */
    public Admitted admit(Application application, Runnable allowance) {
        return store.write(tx -> {
            Players.lock(tx);
            return Mint.again(tx, application.retry())
                    .map(issued ->
                            new Admitted(Members.living(tx, requireNonNull(issued.token().playerId)), issued, false))
                    .orElseGet(() -> admit(tx, application, allowance));
        });
    }

    private static Admitted admit(Transaction tx, Application application, Runnable allowance) {
        Optional<Player> guest = Optional.ofNullable(application.asker()).flatMap(id -> Roster.withId(tx, id));
        if (guest.isPresent() && !guest.get().hasGuestName()) {
            throw Rejection.conflict("player.registered", guest.get().name());
        }
        Optional<Token> invitation = invitationNeeded(tx, application);
        String name = application.name();
        Player player;
        if (name != null && Player.isReserved(name)) {
            throw new Rejection("player-name.reserved", name);
        } else if (name != null && guest.isPresent()) {
            player = Members.rename(tx, guest.get(), name);
        } else {
            allowance.run();
            player = name == null ? Players.registerGuest(tx) : Players.register(tx, name);
            if (application.door() != Door.REGISTRATION) {
                Account.noteNamedAtMatch(tx, player.id());
            }
        }
        invitation.ifPresent(token -> {
            token.playerId = player.id();
            token.holder = player.name();
            token.revokedAt = tx.now();
            tx.save(token);
        });
        return new Admitted(player, Tokens.welcome(tx, player, application.retry()), guest.isEmpty());
    }

    /** Refuses whom the rule does not let in. Returns the invitation that lets them in, if it takes one. */
    private static Optional<Token> invitationNeeded(Transaction tx, Application application) {
        Mode mode = mode(tx);
        if (mode == Mode.CLOSED) {
            throw new Rejection("registration.closed");
        }
        if (mode == Mode.OPEN || application.door() == Door.MEMBERS_INVITATION) {
            return Optional.empty();
        }
        String secret = application.invitation();
        if (secret == null || secret.isBlank()) {
            throw new Rejection("registration.by-invitation");
        }
        return Optional.of(Tokens.rows(tx)
                .findByHash(Tokens.hashOf(secret))
                .filter(token -> token.is(Token.Kind.INVITATION) && token.isActive(tx.now()))
                .orElseThrow(() -> new Rejection("registration.bad-invitation")));
    }

    private static Mode mode(Transaction tx) {
        return Preferences.get(tx, PREFERENCE).map(Mode::of).orElse(Mode.OPEN);
    }
}
