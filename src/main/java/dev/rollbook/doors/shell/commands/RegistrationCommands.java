package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.TypedTimes;
import dev.rollbook.doors.views.TokenView;
import dev.rollbook.members.Actor;
import dev.rollbook.members.DeviceCodes;
import dev.rollbook.members.Enrolment;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class RegistrationCommands implements CommandGroup {
    record Rule(String mode) {}

    record RecoveryLink(String url, @Nullable Instant expiresAt) {}

    private final Enrolment enrolment;
    private final Tokens tokens;
    private final DeviceCodes codes;
    private final Players players;
    private final SiteAddress site;
    private final Console console;
    private final TypedTimes times;

    RegistrationCommands(
            Enrolment enrolment,
            Tokens tokens,
            DeviceCodes codes,
            Players players,
            SiteAddress site,
            Console console,
            TypedTimes times) {
        this.codes = codes;
        this.players = players;
        this.site = site;
        this.enrolment = enrolment;
        this.tokens = tokens;
        this.console = console;
        this.times = times;
    }

    @Command(name = "registration", group = "members", help = "registration [open|invitation|closed]")
    @Syntax(choices = {"open", "invitation", "closed"})
    public void registration(@Argument(index = 0) @Nullable String mode) {
        if (mode != null) {
            enrolment.setMode(Actor.inShell(), Enrolment.Mode.of(mode));
        }
        String now = enrolment.mode().id();
        console.result(new Rule(now), List.of(console.language().word("registration.is", now)));
    }

    @Command(name = "player recover", group = "members", help = "player recover <name>")
    @Syntax(subject = Subject.PLAYER, needs = "<name>")
    public void recover(@Argument(index = 0) String name) {
        Player player = players.named(name);
        Tokens.Issued link = codes.issueRecovery(Actor.inShell(), player);
        String url = site.of(DeviceCodes.path(link));
        console.result(new RecoveryLink(url, link.token().expiresAt()), List.of(url));
        console.notice("player.recovery-link", player.name());
    }

    /** The secret is all that goes to standard output, so a script can capture it. */
    @Command(name = "player invite", group = "members", help = "player invite [<name>] [--expires WHEN]")
    @Syntax(subject = Subject.PLAYER)
    public void invite(@Argument(index = 0) @Nullable String name, @Option @Nullable String expires) {
        Tokens.Issued issued =
                tokens.issueInvitation(Actor.inShell(), name, times.exact("--expires", expires, false), null);
        console.result(TokenView.withSecret(issued), List.of(issued.secret()));
        console.notice("registration.invited", issued.token().id());
        if (enrolment.mode() != Enrolment.Mode.INVITATION) {
            console.notice("registration.not-by-invitation");
        }
    }
}
