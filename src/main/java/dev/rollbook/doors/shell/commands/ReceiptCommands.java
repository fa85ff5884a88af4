package dev.rollbook.doors.shell.commands;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.proof.receipts.Notary;
import dev.rollbook.proof.receipts.SignedNote;
import dev.rollbook.proof.receipts.Statement;
import dev.rollbook.record.journal.StoredGame;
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
    private final GameArguments games;
    private final Console console;

    ReceiptCommands(Notary notary, GameArguments games, Console console) {
        this.notary = notary;
        this.games = games;
        this.console = console;
    }

    /** Standard output is the note and nothing else, so that it can be sent to a file. */
    @Command(name = "receipt", group = "look", help = "receipt <game> [--command N]")
    @Syntax(subject = Subject.GAME, needs = "<game>")
    public void receipt(@Argument(index = 0) String game, @Option @Nullable String command) {
        Integer index = command == null ? null : Values.number("--command", command, 1, Integer.MAX_VALUE);
        StoredGame stored = games.record(game);
        SignedNote note = notary.sign(stored, index);
        console.result(
                new Signed(stored.number(), note.statement(), note.text()),
                note.text().lines().toList());
        console.hint("receipt.next");
    }

    @Command(name = "keys", group = "keep", help = "keys")
    public void keys() {
        List<String> keys = notary.keys();
        console.result(Map.of("keys", keys), keys);
    }
}
