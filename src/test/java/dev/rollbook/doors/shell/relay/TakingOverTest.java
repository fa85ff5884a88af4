package dev.rollbook.doors.shell.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.shell.relay.Message.Kind;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.io.IOException;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The first ends, at every moment that it can. */
class TakingOverTest extends WithTerminals {

    @Test
    void anIdleTerminalCarriesOnWithItsOwnPlayerAndLanguageAndHostsTheNext() {
        Terminal first = terminal().ready();
        Terminal second = terminal().type("player use misty", "lang ko").shows("한국어");
        first.type("player use brock", "lang en").finish().succeeded();

        second.type("add 3", "add 1 --json").shows("결과 : 3").shows("\"player\":\"misty\"");
        Terminal third = terminal("add", "4");

        assertThat(third.finish().out()).isEqualTo("Result: 4\n");
        assertThat(third.startedSpring()).isFalse();
        assertThat(second.finish().succeeded().errors()).isEmpty();
    }

    @Test
    void theFirstWaitsForACommandAtWorkAndTheRestOfTheScriptRunsAfterIt() {
        Terminal first = terminal().ready();
        Terminal second = terminal().type("hold", "add 6").shows("holding");

        first.type("exit").shows("Waiting for a command from another terminal");
        assertThat(first.hasEnded()).isFalse();
        Slow.released = true;

        first.finish().succeeded();
        assertThat(second.finish().succeeded().out()).isEqualTo("holding 1\nreleased\nResult: 6\n");
        assertThat(second.startedSpring()).isTrue();
    }

    @Test
    void aFirstThatIsStoppedCancelsTheCommandAndSaysSo() {
        Terminal first = terminal().ready();
        Terminal second = terminal().type("hold", "add 6").shows("holding");

        first.type("exit").shows("Ctrl-C cancels it").relay.interruptions().cancel();
        first.finish();
        Output output = second.finish();

        assertThat(output.errors()).singleElement().asString().contains("is stopping, and cancelled it");
        assertThat(output.out()).isEqualTo("holding 1\nResult: 6\n");
        assertThat(output.code()).isEqualTo(3);
    }

    @Test
    void theFirstDoesNotWaitForAPersonToAnswer() {
        long games = store.count("games");
        Terminal first = terminal().ready();
        Terminal second = terminal("shell").type("add").shows("\n> ");

        first.finish().succeeded();
        Output output = second.type("1,2", "add 6").finish();

        assertThat(output.errors()).singleElement().asString().contains("give the command again");
        assertThat(store.count("games")).isEqualTo(games + 1);
    }

    @Test
    void theFirstDoesNotWaitForACommandThatOnlyPassesTime() {
        Terminal first = terminal().ready();
        Terminal second = terminal()
                .type("race a,b 9 --quiet", "replay last --delay 60000")
                .shows("a : ");

        first.finish().succeeded();

        assertThat(second.finish().errors()).singleElement().asString().contains("give the command again");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCommandGoesToTheNextHostOnlyIfItHadNotBegun(boolean begun) throws IOException {
        Slow.released = true;
        FolderSocket socket = new FolderSocket(settings.home());
        Terminal second;
        // A host that dies, and leaves its socket behind.
        try (ServerSocketChannel listener = socket.claim().orElseThrow()) {
            second = terminal("hold", "--json");
            try (Wire wire = new Wire(listener.accept())) {
                wire.receive();
                wire.send(Kind.DONE);
                assertThat(wire.receive().parts()).containsExactly("ARGUMENTS", "hold", "--json");
                if (begun) {
                    wire.send(Kind.MAY_BEGIN);
                    assertThat(wire.receive().kind()).isEqualTo(Kind.YES);
                }
            }
        }
        socket.release();
        Output output = second.finish();

        assertThat(Slow.BEGUN).hasValue(begun ? 0 : 1);
        assertThat(output.code()).isEqualTo(begun ? 3 : 0);
        assertThat(output.err().contains("{\"code\":\"relay.in-doubt\"")).isEqualTo(begun);
    }

    @ParameterizedTest
    @ValueSource(strings = {"beside", "alone"})
    void aServerIsStartedAgainAndRunsUntilCtrlC(String command) {
        Terminal first = terminal().ready();
        Terminal second = terminal(command).shows("listening 1");

        first.finish().succeeded();
        second.shows("listening 2");
        Waits.until("it stops", () -> {
            second.relay.interruptions().cancel();
            return second.hasEnded();
        });

        assertThat(second.finish().succeeded().errors()).isEmpty();
        assertThat(Slow.LISTENING).hasValue(0);
    }

    @Test
    void theServerOfAnIdleShellComesBackWithoutAKeyPress() {
        Terminal first = terminal().ready();
        Terminal second = terminal("shell").type("beside", "version").shows("storage format");

        first.finish().succeeded();
        second.shows("Starting the server again").shows("listening 2");

        assertThat(Slow.LISTENING).hasValue(1);
        second.finish().succeeded();
    }

    @Test
    void commandsThatStartAtOnceEachRunOnce() {
        long games = store.count("games");

        List<Terminal> all = IntStream.rangeClosed(1, 8)
                .mapToObj(n -> terminal("add", "" + n))
                .toList();

        assertThat(all.stream().map(each -> each.finish().succeeded().out()))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 8)
                        .mapToObj(n -> "Result: " + n + "\n")
                        .toList());
        assertThat(store.count("games")).isEqualTo(games + 8);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFolderWhosePathIsTooLongForASocketStillHasOne(@TempDir Path parent) {
        Settings deep = TestStore.h2(parent.resolve("long".repeat(40)));
        Terminal first = new Terminal(deep, WithTerminals::start, Place.HERE, "en", null).ready();
        Terminal second = new Terminal(deep, WithTerminals::start, Place.HERE, "en", null, "add", "9");

        assertThat(second.finish().out()).isEqualTo("Result: 9\n");
        assertThat(second.startedSpring()).isFalse();
        assertThat(deep.home().resolve("rollbook.sock")).exists();
        first.finish().succeeded();
    }
}
