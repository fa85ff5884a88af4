package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.Sharing;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class ShareCommands implements CommandGroup {

    record Shared(long game, @Nullable String url, @Nullable String token) {}

    private final Sharing sharing;
    private final GameArguments games;
    private final SiteAddress site;
    private final CurrentPlayer currentPlayer;
    private final Console console;

    ShareCommands(
            Sharing sharing, GameArguments games, SiteAddress site, CurrentPlayer currentPlayer, Console console) {
        this.sharing = sharing;
        this.games = games;
        this.site = site;
        this.currentPlayer = currentPlayer;
        this.console = console;
    }

    @Command(name = "share", group = "look", help = "share <game> [--withdraw]")
    @Syntax(subject = Subject.GAME, needs = "<game>")
    public void share(@Argument(index = 0) String game, @Option boolean withdraw) {
        link(games.number(game), GameLink.Kind.SHARE, withdraw);
    }

    @Command(name = "match invite", group = "play", help = "match invite [<game>] [--withdraw]")
    @Syntax(subject = Subject.GAME)
    public void invite(@Argument(index = 0) @Nullable String game, @Option boolean withdraw) {
        link(games.orMatch(game), GameLink.Kind.INVITE, withdraw);
    }

    private void link(long game, GameLink.Kind kind, boolean withdraw) {
        if (withdraw) {
            sharing.withdraw(currentPlayer.get(), game, kind);
            console.result(new Shared(game, null, null), "link.withdrawn", game);
            return;
        }
        String token = sharing.issue(currentPlayer.get(), game, kind);
        String url = site.of(kind.path(token));
        console.result(new Shared(game, url, token), List.of(url));
        console.notice("link.issued." + kind.id(), game);
    }
}
