package dev.rollbook.doors.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.WithStore;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class SyntaxTest extends WithStore {

    @Test
    void eachSynopsisShowsWhatItsCommandDeclares() {
        assertThat(shell.with(Commands.class, new StringWriter(), Commands::all))
                .isNotEmpty()
                .allSatisfy(command -> {
                    String synopsis = command.command().help();
                    assertThat(synopsis.contains("--csv"))
                            .as(synopsis)
                            .isEqualTo(command.syntax().csv());
                    assertThat(synopsis.contains("="))
                            .as(synopsis)
                            .isEqualTo(command.syntax().pairs());
                    assertThat(command.syntax().needs())
                            .as(synopsis)
                            .allMatch(word -> synopsis.contains(word.replace(">", "")));
                    assertThat(command.syntax().phrases()).as(synopsis).allMatch(command::hasOption);
                    assertThat(command.options())
                            .filteredOn(option -> synopsis.matches(".*--" + option + " (NAME|TEXT).*"))
                            .as(synopsis)
                            .allMatch(command::takesName);
                });
    }
}
