package dev.rollbook.doors.web.admin;

import dev.rollbook.doors.views.TokenView;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Names;
import dev.rollbook.members.Member;
import dev.rollbook.members.Members;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** Finds whatever one text could mean: part of a name, a number, a UUID or a receipt. */
@Component
final class AdminSearch {
    private static final int MOST = 50;
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,18}");
    private static final Pattern ID = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
    private static final Pattern RECEIPT = Pattern.compile("[0-9a-f]{12,64}");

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
        String code = Characters.plainDigits(text).toLowerCase(Locale.ROOT).replaceFirst("^[#＃]", "");
        Matches found =
                follower.scan(tx -> new Matches(players(tx, text, code), games(tx, code), tokens(tx, text, code)));
        return new Found(
                members.of(found.players().stream().limit(MOST).toList()),
                found.games(),
                found.tokens().stream()
                        .limit(MOST)
                        .map(token -> TokenView.of(token, clock.instant()))
                        .toList(),
                found.players().size() > MOST || found.tokens().size() > MOST);
    }

    private static List<Player> players(Transaction tx, String text, String code) {
        return ID.matcher(code).matches()
                ? Roster.withId(tx, UUID.fromString(code)).stream().toList()
                : Roster.containing(tx, text, MOST + 1);
    }

    private static List<Token> tokens(Transaction tx, String text, String code) {
        Map<Long, Token> found = new LinkedHashMap<>();
        if (NUMBER.matcher(code).matches()) {
            Tokens.numbered(tx, Long.parseLong(code)).ifPresent(token -> found.put(token.id(), token));
        }
        Tokens.heldBy(tx, text, MOST + 1).forEach(token -> found.putIfAbsent(token.id(), token));
        return List.copyOf(found.values());
    }

    private List<ListedGame> games(Transaction tx, String code) {
        Set<Long> numbers = new LinkedHashSet<>();
        if (NUMBER.matcher(code).matches()) {
            numbers.add(Long.valueOf(code));
        }
        if (ID.matcher(code).matches()) {
            Journal.numberOf(tx, UUID.fromString(code)).ifPresent(numbers::add);
        }
        if (RECEIPT.matcher(code).matches()) {
            numbers.addAll(ReceiptIndex.gamesWith(tx, code));
        }
        return numbers.stream()
                .flatMap(number -> lists.list(tx, GameFilter.of(null, null), Map.of("g.id = ?", number), 1, 0).stream())
                .toList();
    }
}
