package dev.rollbook.doors.shell.commands;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.play.commands.Play;
import dev.rollbook.proof.receipts.Notary;
import dev.rollbook.proof.receipts.SignedNote;
import dev.rollbook.proof.receipts.Statement;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class ReceiptCommands implements CommandGroup {
    private static final String RECEIPT = "receipt <game> [--command N]";

    record Signed(long game, @JsonUnwrapped Statement statement, String note) {}

    private final Notary notary;
    private final Play play;
    private final GameNumbers numbers;
    private final Console console;

    ReceiptCommands(Notary notary, Play play, GameNumbers numbers, Console console) {
        this.notary = notary;
        this.play = play;
        this.numbers = numbers;
        this.console = console;
    }

    /** Standard output is the note and nothing else, so that it can be sent to a file. */
    @Command(name = "receipt", group = "look", help = RECEIPT)
    @Syntax(subject = Subject.GAME)
    public void receipt(
            @Argument(index = 0) @Nullable String game, @Option(longName = "command") @Nullable String command) {
        Integer index = command == null ? null : Values.number("--command", command, 1, Integer.MAX_VALUE);
        long number = numbers.required(game, RECEIPT);
        SignedNote note = notary.sign(play.record(number), index);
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
