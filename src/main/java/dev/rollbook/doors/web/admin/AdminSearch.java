package dev.rollbook.doors.web.admin;

import dev.rollbook.doors.views.TokenView;
import dev.rollbook.engine.Names;
import dev.rollbook.members.Member;
import dev.rollbook.members.Members;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import dev.rollbook.proof.audit.GameReference;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import dev.rollbook.record.projections.ReceiptIndex;
import dev.rollbook.record.store.Transaction;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Finds whatever one text could mean: part of a name, a number, a UUID or a receipt. */
@Component
final class AdminSearch {
    private static final int MOST = 50;

    /** {@code more} says that a list was cut at 50. */
    record Found(List<Member> players, List<ListedGame> games, List<TokenView> tokens, boolean more) {}

    private record Matches(List<Player> players, List<ListedGame> games, List<Token> tokens) {}

    private final Follower follower;
    private final GameLists lists;
    private final Members members;
    private final Clock clock;

    AdminSearch(Follower follower, GameLists lists, Members members, Clock clock) {
        this.lists = lists;
        this.follower = follower;
        this.members = members;
        this.clock = clock;
    }

    Found find(String typed) {
        String text = Names.tidy(typed);
        if (text.isEmpty()) {
            return new Found(List.of(), List.of(), List.of(), false);
        }
        Optional<GameReference> code = GameReference.of(text);
        Matches found = follower.scan(tx -> new Matches(
                players(tx, text, code), code.map(game -> games(tx, game)).orElse(List.of()), tokens(tx, text, code)));
        return new Found(
                members.of(found.players().stream().limit(MOST).toList()),
                found.games(),
                found.tokens().stream()
                        .limit(MOST)
                        .map(token -> TokenView.of(token, clock.instant()))
                        .toList(),
                found.players().size() > MOST || found.tokens().size() > MOST);
    }

    private static List<Player> players(Transaction tx, String text, Optional<GameReference> code) {
        return code.flatMap(GameReference::id)
                .map(id -> Roster.withId(tx, id).stream().toList())
                .orElseGet(() -> Roster.containing(tx, text, MOST + 1));
    }

    private static List<Token> tokens(Transaction tx, String text, Optional<GameReference> code) {
        Map<Long, Token> found = new LinkedHashMap<>();
        code.flatMap(GameReference::number)
                .flatMap(id -> Tokens.numbered(tx, id))
                .ifPresent(token -> found.put(token.id(), token));
        Tokens.heldBy(tx, text, MOST + 1).forEach(token -> found.putIfAbsent(token.id(), token));
        return List.copyOf(found.values());
    }

    /** The first digits of a receipt can be those of several games. */
    private List<ListedGame> games(Transaction tx, GameReference game) {
        List<Long> numbers = game.number().isEmpty() && game.id().isEmpty()
                ? ReceiptIndex.gamesWith(tx, game.text())
                : game.number().or(() -> Journal.numberOf(tx, game.id().orElseThrow())).stream()
                        .toList();
        return numbers.stream()
                .distinct()
                .flatMap(number -> lists.list(tx, GameFilter.of(null, null), Map.of("g.id = ?", number), 1, 0).stream())
                .toList();
    }
}
