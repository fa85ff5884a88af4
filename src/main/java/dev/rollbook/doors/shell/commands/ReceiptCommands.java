package dev.rollbook.doors.shell.commands;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.proof.receipts.Notary;
import dev.rollbook.proof.receipts.SignedNote;
import dev.rollbook.proof.receipts.Statement;
import dev.rollbook.record.journal.Games;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class ReceiptCommands implements CommandGroup {

    record Signed(long game, @JsonUnwrapped Statement statement, String note) {}

    private final Notary notary;
    private final GameNumbers numbers;
    private final Console console;
    private final Games games;

    ReceiptCommands(Notary notary, GameNumbers numbers, Console console, Games games) {
        this.notary = notary;
        this.numbers = numbers;
        this.console = console;
        this.games = games;
    }

    /** Standard output is the note and nothing else, so that it can be sent to a file. */
    @Command(name = "receipt", group = "look", help = "receipt <game> [--command N]")
    @Syntax(subject = Subject.GAME, needs = "<game>")
    public void receipt(@Argument(index = 0) String game, @Option(longName = "command") @Nullable String command) {
        Integer index = command == null ? null : Values.number("--command", command, 1, Integer.MAX_VALUE);
        long number = numbers.of(game);
        SignedNote note = notary.sign(games.record(number), index);
        console.result(
                new Signed(number, note.statement(), note.text()),
                note.text().lines().toList());
        console.hint("receipt.next");
    }

    @Command(name = "keys", group = "keep", help = "keys")
    public void keys() {
        List<String> keys = notary.keys();
        console.result(Map.of("keys", keys), keys);
    }
}
