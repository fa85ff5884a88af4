package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Voids;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class VoidCommands implements CommandGroup {
    private static final String VOID = "game void <game> --reason TEXT";
    private static final String UNVOID = "game unvoid <game>";

    private final Voids voids;
    private final GameNumbers numbers;
    private final Console console;

    VoidCommands(Voids voids, GameNumbers numbers, Console console) {
        this.voids = voids;
        this.numbers = numbers;
        this.console = console;
    }

    @Command(name = "game void", group = "members", help = VOID)
    @Syntax(subject = Subject.GAME, phrases = "reason")
    public void declare(
            @Argument(index = 0) @Nullable String game, @Option(longName = "reason", required = true) String reason) {
        Voids.Ruling ruling = voids.declare(Actor.inShell(), numbers.required(game, VOID), reason);
        console.result(ruling, List.of(console.text("void.done", ruling.game())));
    }

    @Command(name = "game unvoid", group = "members", help = UNVOID)
    @Syntax(subject = Subject.GAME)
    public void lift(@Argument(index = 0) @Nullable String game) {
        Voids.Ruling ruling = voids.lift(Actor.inShell(), numbers.required(game, UNVOID));
        console.result(ruling, List.of(console.text("void.lifted", ruling.game())));
    }
}
