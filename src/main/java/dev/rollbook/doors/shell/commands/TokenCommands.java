package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.TypedTimes;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.TokenView;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Token;
import dev.rollbook.members.TokenLimits;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Players;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class TokenCommands implements CommandGroup {

    private final Tokens tokens;
    private final Players players;
    private final CurrentPlayer currentPlayer;
    private final Console console;
    private final TypedTimes times;
    private final Clock clock;

    TokenCommands(
            Tokens tokens,
            Players players,
            CurrentPlayer currentPlayer,
            Console console,
            TypedTimes times,
            Clock clock) {
        this.tokens = tokens;
        this.players = players;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.times = times;
        this.clock = clock;
    }

    /** The secret is all that goes to standard output, so a script can capture it. */
    @Command(
            name = "token issue",
            group = "members",
            help = "token issue [<name>] [--operator] [--scope read|backup|metrics] [--expires WHEN]")
    @Syntax(subject = Subject.PLAYER)
    public void issue(
            @Argument(index = 0) @Nullable String name,
            @Option boolean operator,
            @Option @Nullable String scope,
            @Option @Nullable String expires) {
        Actor actor = Actor.inShell();
        TokenLimits limits = TokenLimits.of(scope, times.exact("--expires", expires, false), clock.instant());
        Tokens.Issued issued = operator || limits.scope().isForOperators()
                ? tokens.issueToOperator(actor, requireNonNullElse(name, actor.name()), limits, null)
                : tokens.issueToPlayer(actor, name == null ? currentPlayer.get() : players.named(name), limits, null);
        Token token = issued.token();
        console.result(TokenView.withSecret(issued), List.of(issued.secret()));
        console.notice(
                "token.issued", token.id(), token.holder(), console.language().word("token.kind", token.kind()));
    }

    @Command(name = "token list", group = "members", help = "token list [--player P] [--limit N] [--csv]")
    @Syntax(csv = true)
    public void list(@Option @Nullable String player, @Option @Nullable String limit) {
        UUID id = player == null ? null : players.named(player).id();
        List<TokenView> newest = tokens.newest(id, null, Values.limit(limit)).stream()
                .map(token -> TokenView.of(token, clock.instant()))
                .toList();
        Language language = console.language();
        console.list(
                "table.tokens",
                newest,
                token -> List.of(
                        token.id(),
                        token.holder(),
                        language.word("token.kind", token.kind()),
                        language.word("token.status", token.status()),
                        console.time(token.issuedAt()),
                        language.word("token.scope", token.scope()),
                        console.time(token.expiresAt())));
    }

    @Command(name = "token revoke", group = "members", help = "token revoke <number>")
    @Syntax(needs = "<number>")
    public void revoke(@Argument(index = 0) String number) {

        Token token = tokens.revoke(Actor.inShell(), Values.id(number));
        console.result(TokenView.of(token, clock.instant()), "token.revoked", token.id(), token.holder());
    }
}
