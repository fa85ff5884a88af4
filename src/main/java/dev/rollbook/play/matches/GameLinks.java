package dev.rollbook.play.matches;

import dev.rollbook.engine.Characters;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.store.Memo;
import dev.rollbook.record.store.OutlastsRestore;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Invitations and share links. A game has at most one of each. */
@Component
public final class GameLinks implements OutlastsRestore {

    private static final int TOKEN_DIGITS = 32;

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
        List<Map<String, Object>> present = before.sql()
                .queryForList("SELECT l.token, l.kind, g.uuid FROM game_links l JOIN games g ON g.id = l.game_id");
        String keep =
                "UPDATE game_links SET token = ? WHERE kind = ? AND game_id = (SELECT id FROM games WHERE uuid = ?)";
        return after -> present.forEach(
                link -> after.sql().update(keep, link.get("token"), link.get("kind"), link.get("uuid")));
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
