package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CallerFiles;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.doors.views.PersonalData;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Member;
import dev.rollbook.members.Members;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.NewFile;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Arguments;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

/** The operator's commands on players. Each is in the admin record. */
@Component
public final class MemberCommands implements CommandGroup {
    record Created(UUID id, String name, String token) {}

    private final Members members;
    private final Players players;
    private final CurrentPlayer currentPlayer;
    private final PersonalData data;
    private final Console console;
    private final CallerFiles files;
    private final Questions questions;

    MemberCommands(
            Members members,
            Players players,
            CurrentPlayer currentPlayer,
            PersonalData data,
            Console console,
            Questions questions,
            CallerFiles files) {
        this.files = files;
        this.members = members;
        this.players = players;
        this.currentPlayer = currentPlayer;
        this.data = data;
        this.console = console;
        this.questions = questions;
    }

    /** The secret is all that goes to standard output, so a script can capture it. */
    @Command(name = "player create", group = "members", help = "player create <name>")
    @Syntax(subject = Subject.PLAYER, needs = "<name>")
    public void create(@Argument(index = 0) String name) {
        Tokens.Registration done = members.create(Actor.inShell(), name, null);
        String secret = done.issued().secret();
        console.result(new Created(done.player().id(), done.player().name(), secret), List.of(secret));
        console.notice("player.created-with-token", done.player().name());
    }

    @Command(name = "player rename", group = "members", help = "player rename <old> <new>")
    @Syntax(
            subject = Subject.PLAYER,
            needs = {"<old>", "<new>"})
    public void rename(@Arguments List<String> names) {
        if (names.size() > 2) {
            throw new UsageError("usage.rename");
        }
        Player player = players.named(names.get(0));
        Member renamed = members.rename(Actor.inShell(), player.id(), names.get(1));
        console.result(renamed, "player.renamed", player.name(), renamed.name());
    }

    @Command(name = "player ban", group = "members", help = "player ban <name> [--reason TEXT]")
    @Syntax(subject = Subject.PLAYER, phrases = "reason", needs = "<name>")
    public void ban(@Argument(index = 0) String name, @Option @Nullable String reason) {
        Member banned = members.ban(Actor.inShell(), players.named(name).id(), reason);
        console.result(banned, "player.ban-done", banned.name());
    }

    @Command(name = "player unban", group = "members", help = "player unban <name>")
    @Syntax(subject = Subject.PLAYER, needs = "<name>")
    public void unban(@Argument(index = 0) String name) {
        Member unbanned = members.unban(Actor.inShell(), players.named(name).id());
        console.result(unbanned, "player.unban-done", unbanned.name());
    }

    /** It cannot be undone, so it takes only the exact name, and asks a person first. */
    @Command(name = "player erase", group = "members", help = "player erase <name>")
    @Syntax(subject = Subject.PLAYER, needs = "<name>")
    public void erase(@Argument(index = 0) String name) {
        Player player = players.find(name).orElseThrow(() -> new Rejection("player.unknown", name));
        if (questions.atTerminal()
                && !questions
                        .ask(List.of(console.text("player.erase-ask", player.name())), Names::tidy)
                        .equals(player.name())) {
            throw new Rejection("player.erase-declined", player.name());
        }
        boolean wasCurrent = currentPlayer.find().filter(player::equals).isPresent();
        Member erased = members.erase(Actor.inShell(), player.id());
        if (wasCurrent) {
            currentPlayer.followStore();
        }
        console.result(erased, "player.erase-done", erased.name());
        console.notice("player.erase-files");
    }

    @Command(name = "player export", group = "members", help = "player export <name> --file F")
    @Syntax(subject = Subject.PLAYER, needs = "<name>")
    public void export(@Argument(index = 0) String name, @Option(required = true) String file) {
        Player player = players.named(name);
        NewFile target;
        try {
            target = files.create(file, false);
        } catch (Rejection e) {
            // That message would offer --force, which this command lacks.
            throw e.reason().code().equals("file.exists") ? new Rejection("player.export-exists", file) : e;
        }
        long games =
                data.write(Actor.inShell(), player, console.language(), target, console.progress("progress.export"));
        console.result(new FileCommands.Written(file, games), "player.export-done", player.name(), games, file);
    }
}
