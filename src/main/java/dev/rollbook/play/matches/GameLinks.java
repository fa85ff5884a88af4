package dev.rollbook.play.matches;

import dev.rollbook.engine.Characters;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.store.Memo;
import dev.rollbook.record.store.OutlastsRestore;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Invitations and share links. A game has at most one of each. */
@Component
public final class GameLinks implements OutlastsRestore {

    private static final int TOKEN_DIGITS = 32;

    /** The preferences that hold the links of games which a restore took away, since a later one may bring them back. */
    private static final String PUT_BY = "link/";

    private static final long MEMO_BYTES = 1 << 20;

    private final Store store;
    private final Memo<GameLink.Key, String> standing;

    GameLinks(Store store) {
        this.store = store;
        this.standing = new Memo<>(store, MEMO_BYTES, (key, token) -> 300);
    }

    /** Takes the token alone, or a whole address that ends in it. */
    public Optional<GameLink> find(String typed) {
        String token = Characters.strip(typed)
                .replaceFirst("[?#].*", "")
                .replaceFirst("/+$", "")
                .replaceFirst("(?s).*/", "")
                .toLowerCase(Locale.ROOT);
        return token.matches("[0-9a-f]{" + TOKEN_DIGITS + "}")
                ? store.read(tx -> tx.repository(GameLinkRepository.class).findByToken(token))
                : Optional.empty();
    }

    /** Whether it is the invitation to this game. */
    public boolean invites(@Nullable String typed, long game) {
        return typed != null
                && find(typed)
                        .filter(link -> link.gameId() == game && link.kind() == GameLink.Kind.INVITE)
                        .isPresent();
    }

    public Optional<String> of(long game, GameLink.Kind kind) {
        return standing.getIfThere(
                new GameLink.Key(game, kind.id()),
                () -> store.read(tx -> row(tx, game, kind)).map(link -> link.token));
    }

    /** The one that stands, or else a new one. */
    public String issue(long game, GameLink.Kind kind) {
        return store.append(0, tx -> {
            JournalWriter.lock(tx, game, game);
            return row(tx, game, kind).map(link -> link.token).orElseGet(() -> renew(tx, game, kind));
        });
    }

    public void withdraw(long game, GameLink.Kind kind) {
        store.change(tx -> tx.save(new GameLink(game, kind, null)));
    }

    /** Makes the invitation to a new game, in the transaction that starts it. */
    public static void invite(Transaction tx, Game<?, ?, ?> game) {
        renew(tx, game.number(), GameLink.Kind.INVITE);
    }

    /** A game's first link of this kind. Asking again does not bring back one that was withdrawn. */
    public void issueOnce(long game, GameLink.Kind kind) {
        store.append(0, tx -> {
            JournalWriter.lock(tx, game, game);
            return row(tx, game, kind).isPresent() ? "" : renew(tx, game, kind);
        });
    }

    /** A link that was withdrawn or replaced since the backup stays so. */
    @Override
    public Consumer<Transaction> remember(Transaction before) {
        record Link(String kind, UUID game, String token) {}
        String all = "SELECT l.kind, g.uuid, COALESCE(l.token, '') FROM game_links l JOIN games g ON g.id = l.game_id";
        Map<String, String> tokens = new HashMap<>(Preferences.under(before, PUT_BY));
        before.select(Link.class, all).forEach(link -> tokens.put(link.kind() + "/" + link.game(), link.token()));
        return after -> tokens.forEach((key, token) -> {
            String[] kindAndGame = key.split("/", -1);
            Journal.numberOf(after, UUID.fromString(kindAndGame[1]))
                    .ifPresentOrElse(
                            game -> after.sql()
                                    .update(
                                            "UPDATE game_links SET token = NULLIF(?, '') WHERE kind = ? AND game_id = ?",
                                            token,
                                            kindAndGame[0],
                                            game),
                            () -> Preferences.set(after, PUT_BY + key, token));
        });
    }

    private static Optional<GameLink> row(Transaction tx, long game, GameLink.Kind kind) {
        return tx.find(GameLink.class, new GameLink.Key(game, kind.id()));
    }

    private static String renew(Transaction tx, long game, GameLink.Kind kind) {
        String token = Seed.random().value().substring(0, TOKEN_DIGITS);
        tx.save(new GameLink(game, kind, token));
        return token;
    }
}
