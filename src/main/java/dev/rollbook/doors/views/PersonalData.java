package dev.rollbook.doors.views;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.text.Language;
import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import dev.rollbook.members.Members;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.UnknownFormat;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import dev.rollbook.record.store.NewFile;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** All that the store holds about one player, as JSON Lines. It shows each game as they may see it, and no secret. */
@Component
public final class PersonalData {
    private static final int PAGE = 200;

    private final Members members;
    private final Tokens tokens;
    private final AdminLog log;
    private final GameLists lists;
    private final GameViews views;
    private final Clock clock;
    private final Games journal;

    PersonalData(
            Members members,
            Tokens tokens,
            AdminLog log,
            GameLists lists,
            GameViews views,
            Clock clock,
            Games journal) {
        this.members = members;
        this.tokens = tokens;
        this.log = log;
        this.lists = lists;
        this.views = views;
        this.clock = clock;
        this.journal = journal;
    }

    public long write(Actor actor, Player player, Language language, Path file, Meter meter) {
        return write(actor, player, language, NewFile.at(file, true), meter);
    }

    /** Returns the number of games in the file. */
    public long write(Actor actor, Player player, Language language, NewFile out, Meter meter) {
        try (out) {
            members.recordDownload(actor, player.id());
            line(out, "player", members.of(player));
            for (Token token : tokens.newest(player.id(), null, Integer.MAX_VALUE)) {
                line(out, "token", TokenView.of(token, clock.instant()));
            }
            for (AdminLog.Entry entry : log.about(player.id())) {
                line(out, "adminAction", entry);
            }
            long games = 0;
            List<ListedGame> page = lists.list(GameFilter.of(player.id(), null), PAGE, 0);
            long newest = page.isEmpty() ? 0 : page.get(0).game();
            while (!page.isEmpty()) {
                for (ListedGame game : page) {
                    game(out, game, new Viewer(player, language));
                    meter.report(newest - game.game(), newest);
                }
                games += page.size();
                page = lists.list(
                        new GameFilter(
                                player.id(),
                                null,
                                null,
                                page.get(page.size() - 1).game()),
                        PAGE,
                        0);
            }
            out.finish();
            return games;
        }
    }

    private void game(NewFile out, ListedGame listed, Viewer viewer) {
        try {
            Game<?, ?, ?> game = journal.load(listed.game());
            line(out, "game", views.replayed(game.events().size(), game, viewer));
        } catch (DamagedGame | UnknownFormat | RulesFailed e) {
            line(out, "unreadableGame", listed);
        }
    }

    private static void line(NewFile out, String kind, Object value) {
        out.write((Json.MAPPER.writeValueAsString(Map.of(kind, value)) + "\n").getBytes(UTF_8));
    }
}
