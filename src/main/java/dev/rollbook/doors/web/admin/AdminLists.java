package dev.rollbook.doors.web.admin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.views.TokenView;
import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.AdminLog;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.ListedGame;
import java.time.Clock;
import java.util.HexFormat;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The operator's lists, for the pages and the API alike. Each reads one page of an index. */
@Component
final class AdminLists {
    private final Players players;
    private final VisibleGames games;

    private final Tokens tokens;
    private final AdminLog log;
    private final Clock clock;

    AdminLists(Players players, VisibleGames games, Tokens tokens, AdminLog log, Clock clock) {
        this.players = players;
        this.games = games;

        this.tokens = tokens;
        this.log = log;
        this.clock = clock;
    }

    /** The cursor is a name in hex, which needs no escaping in an address. */
    private Page<Player> players(Paging paging) {
        String cursor = requireNonNullElse(paging.cursor(), "");
        if (!cursor.matches("(?:(?!00)[0-9a-f]{2}){0,200}")) {
            throw new Rejection("request.parameter", "cursor", Characters.excerpt(cursor));
        }
        String after = new String(HexFormat.of().parseHex(cursor), UTF_8);
        return paging.page(
                count -> players.after(after, count),
                last -> HexFormat.of().formatHex(last.name().getBytes(UTF_8)));
    }

    /** The player of that name, or with no name all players. */
    Page<Player> search(@Nullable String name, Paging paging) {
        if (name == null || name.isBlank()) {
            return players(paging);
        }
        return new Page<>(players.findAlike(name).stream().toList(), null);
    }

    Page<ListedGame> games(@Nullable String player, @Nullable String type, @Nullable String status, Paging paging) {
        return games.list(player == null || player.isBlank() ? null : players.named(player), type, status, paging);
    }

    Page<TokenView> tokens(@Nullable UUID player, Paging paging) {
        return paging.page(count -> tokens.newest(player, paging.number(), count), Token::id)
                .map(token -> TokenView.of(token, clock.instant()));
    }

    Page<AdminLog.Entry> actions(Paging paging) {
        return paging.page(count -> log.newest(paging.number(), count), AdminLog.Entry::id);
    }
}
