package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Voids;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class VoidCommands implements CommandGroup {

    private final Voids voids;
    private final GameArguments games;
    private final Console console;

    VoidCommands(Voids voids, GameArguments games, Console console) {
        this.voids = voids;
        this.games = games;
        this.console = console;
    }

    @Command(name = "game void", group = "members", help = "game void <game> --reason TEXT")
    @Syntax(subject = Subject.GAME, phrases = "reason", needs = "<game>")
    public void declare(@Argument(index = 0) String game, @Option(required = true) String reason) {
        Voids.Ruling ruling = voids.declare(Actor.inShell(), games.number(game), reason);
        console.result(ruling, "void.done", ruling.game());
    }

    @Command(name = "game unvoid", group = "members", help = "game unvoid <game>")
    @Syntax(subject = Subject.GAME, needs = "<game>")
    public void lift(@Argument(index = 0) String game) {
        Voids.Ruling ruling = voids.lift(Actor.inShell(), games.number(game));
        console.result(ruling, "void.lifted", ruling.game());
    }
}
