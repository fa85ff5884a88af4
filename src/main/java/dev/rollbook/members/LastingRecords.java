package dev.rollbook.members;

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

/** Carries revoked tokens, the numbers given to tokens and the admin record across a restore. */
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
        List<Token> revoked = before.query(Token.class, "from Token where revokedAt is not null order by id")
                .getResultList();
        long latestToken = Counter.latest(before, Counter.TOKENS);
        List<AdminAction> actions = actions(before);
        return tx -> {
            tx.sql()
                    .update(
                            "UPDATE counters SET latest = GREATEST(latest, ?) WHERE name = ?",
                            latestToken,
                            Counter.TOKENS);
            revoked.forEach(token -> revokeAgain(tx, token));
            merge(tx, actions);
        };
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
        for (AdminAction row : actions(tx)) {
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

    private static List<AdminAction> actions(Transaction tx) {
        return tx.query(AdminAction.class, "from AdminAction order by id").getResultList();
    }
}
