package dev.rollbook.members;

import static java.util.stream.Collectors.toMap;

import dev.rollbook.record.journal.Counter;
import dev.rollbook.record.store.OutlastsRestore;
import dev.rollbook.record.store.Transaction;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Carries revoked tokens, cookies, the numbers given to tokens and the admin record across a restore. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
final class LastingRecords implements OutlastsRestore {

    /** What tells an action in any store. Its number may differ, and erasing a player rewrites its words. */
    private record Moment(Instant takenAt, String action) {
        static Moment of(AdminAction row) {
            return new Moment(row.takenAt, row.action);
        }
    }

    @Override
    public Consumer<Transaction> remember(Transaction before) {
        List<Token> revoked = Tokens.rows(before).findByRevokedAtIsNotNullOrderById();
        Map<String, String> cookies = cookieHashes(before);
        long latestToken = Counter.latest(before, Counter.TOKENS);
        List<AdminAction> actions = before.all(AdminAction.class);
        return tx -> {
            tx.sql()
                    .update(
                            "UPDATE counters SET latest = GREATEST(latest, ?) WHERE name = ?",
                            latestToken,
                            Counter.TOKENS);
            revoked.forEach(token -> revokeAgain(tx, token));
            // A backup of an older format knows no cookies, and a guest has nothing else.
            for (Token token : Tokens.rows(tx).findByCookieHashIsNull()) {
                token.cookieHash = cookies.get(token.hash);
                if (token.cookieHash != null) {
                    tx.save(token);
                }
            }
            merge(tx, actions);
        };
    }

    /** By the hash of their token. Every guest has one, so no entities are loaded. */
    private static Map<String, String> cookieHashes(Transaction tx) {
        record Cookie(String token, String hash) {}
        return tx.select(Cookie.class, "SELECT hash, cookie_hash FROM tokens WHERE cookie_hash IS NOT NULL").stream()
                .collect(toMap(Cookie::token, Cookie::hash));
    }

    /** A token that the backup lacks is kept too, since a later backup may be restored next. */
    private static void revokeAgain(Transaction tx, Token token) {
        token.id = Tokens.rows(tx)
                .findByHash(token.hash)
                .map(Token::id)
                .orElseGet(() ->
                        tx.find(Token.class, token.id).isPresent() ? Counter.take(tx, Counter.TOKENS, 1) : token.id);
        tx.save(token);
    }

    /** The backup's actions keep their numbers, and those that it lacks follow them. */
    private static void merge(Transaction tx, List<AdminAction> remembered) {
        Map<Moment, Deque<AdminAction>> restored = new HashMap<>();
        for (AdminAction row : tx.all(AdminAction.class)) {
            restored.computeIfAbsent(Moment.of(row), moment -> new ArrayDeque<>())
                    .add(row);
        }
        List<AdminAction> lacking = new ArrayList<>();
        for (AdminAction row : remembered) {
            AdminAction same =
                    restored.getOrDefault(Moment.of(row), new ArrayDeque<>()).poll();
            if (same == null) {
                lacking.add(row);
            } else if (row.outcome != null && !(row.outcome.equals(same.outcome) && row.subject.equals(same.subject))) {
                row.id = same.id;
                tx.jpa().update(row);
            }
        }
        long next = Counter.take(tx, Counter.ADMIN_ACTIONS, lacking.size());
        for (AdminAction row : lacking) {
            row.id = next++;
        }
        tx.jpa().insertMultiple(lacking);
    }
}
