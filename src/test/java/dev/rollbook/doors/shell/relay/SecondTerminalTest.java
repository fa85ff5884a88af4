package dev.rollbook.doors.shell.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.shell.relay.Message.Kind;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Waits;
import java.io.IOException;
import java.io.PipedWriter;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jline.reader.Candidate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** While the first stays, a second terminal cannot tell that it is one. */
class SecondTerminalTest extends WithTerminals {

    private Terminal first;

    @BeforeEach
    void startTheFirst() {
        first = terminal().ready();
    }

    @AfterEach
    void endTheFirst() {
        assertThat(first.finish().succeeded().err()).doesNotContain("ERROR");
        assertThat(settings.home().resolve("rollbook.sock")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"help race", "games --json", "replay 999", "replay 999 --json", "rase", "add 1,x", "add"})
    void aOneShotCommandPrintsAndExitsAsItDoesAlone(String line) {
        Terminal second = terminal(line.split(" "));
        Output handedOver = second.finish();
        Output own = alone.run(line.split(" "));

        assertThat(second.startedSpring()).isFalse();
        assertThat(handedOver.out()).isEqualTo(own.out());
        assertThat(handedOver.errors()).isEqualTo(own.errors());
        assertThat(handedOver.code()).isEqualTo(own.code());
    }

    @Test
    void aScriptIsAskedItsQuestionsAndExitEndsOnlyItself() {
        String[] script = {"race --seed 42", "toolong", "포비,woni", "2", "rase", "exit", "add 1"};

        Output second = terminal().type(script).finish();

        assertThat(second.out()).isEqualTo(alone.pipe(script).out()).contains("포비 : ");
        assertThat(second.code()).isEqualTo(2);
        first.type("add 40,2").shows("Result: 42");
    }

    @Test
    void theShellGreetsPromptsAndCompletes() {
        Terminal second = terminal("shell").type("add 1", "version").shows("storage format");

        assertThat(second.relay.complete(List.of("player", "use"), ""))
                .extracting(Candidate::value)
                .contains("ash");
        assertThat(second.relay.complete(List.of("replay"), "").get(0).descr()).contains("finished");
        assertThat(second.relay.complete(List.of("match", "new", "derby"), ""))
                .filteredOn(candidate -> !candidate.complete())
                .extracting(Candidate::value)
                .contains("title=");
        assertThat(second.finish().succeeded().out()).containsSubsequence("ash", "ash", "> Result: 1");
    }

    @Test
    void eachTerminalKeepsItsPlayerAndLanguageAndTheNextStartsWithTheLastChosen() {
        Terminal korean = new Terminal(settings, WithTerminals::start, Place.HERE, "ko", null);
        korean.type("player use misty").shows("misty");
        Terminal third = terminal().type("player use brock").shows("brock");

        assertThat(korean.type("add 7", "add 1 --json").finish().out()).contains("결과 : 7", "\"player\":\"misty\"");
        assertThat(third.type("add 7", "add 1 --json").finish().out()).contains("Result: 7", "\"player\":\"brock\"");
        first.type("add 1 --json").shows("\"player\":\"ash\"");
        assertThat(terminal("add", "1", "--json").finish().out()).contains("\"player\":\"brock\"");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void filesAndTimesAreThoseOfTheSecondTerminal(@TempDir Path directory, @TempDir Path home) {
        Place there = new Place(directory.toString(), home.toString(), "Asia/Seoul", ":99");
        Instant played = Instant.parse(alone.pipe("add 1 --json", "games --json")
                .jsonLines()
                .get(1)
                .at("/0/startedAt")
                .asString());

        Output output = new Terminal(settings, WithTerminals::start, there, "en", null)
                .type("backup --file here.jsonl", "export last --file ~/mine.jsonl", "verify --file here.jsonl")
                .type("games --limit 1", "import --file nowhere.jsonl")
                .finish();

        assertThat(directory.resolve("here.jsonl")).exists();
        assertThat(home.resolve("mine.jsonl")).exists();
        assertThat(output.out())
                .contains(played.atZone(ZoneId.of("Asia/Seoul")).toString().substring(11, 16));
        assertThat(output.errors()).singleElement().asString().contains("nowhere.jsonl", "No such file");
    }

    @Test
    void aWindowIsNotOpenedOnAnotherDisplay() {
        Place there = new Place("/", "/", "UTC", "elsewhere:7");

        Output output = new Terminal(settings, WithTerminals::start, there, "en", null)
                .type("adventure new", "battle window")
                .finish();

        assertThat(output.errors()).singleElement().asString().contains("would not open on this display");
    }

    @Test
    void ctrlCCancelsOnlyItsOwnCommand() {
        Terminal other = terminal("hold").shows("holding");
        Terminal second = terminal("shell").type("hold").shows("holding");

        second.relay.interruptions().cancel();
        second.shows("Cancelled").type("add 5").shows("Result: 5").finish().succeeded();
        Slow.released = true;

        assertThat(other.finish().succeeded().out()).endsWith("released\n");
    }

    @Test
    void aTerminalThatVanishesTakesItsCommandAndItsServerWithIt() throws IOException {
        try (Wire wire = new Wire(new FolderSocket(settings.home()).connect().orElseThrow())) {
            wire.send(new Hello(false, false, ".", "UTC", List.of("en", "", ""), List.of(), Map.of()).message());
            wire.receive();
            for (String line : List.of("beside", "hold")) {
                wire.send(Kind.RUN, "LINE", line);
                assertThat(wire.receive().kind()).isEqualTo(Kind.MAY_BEGIN);
                wire.send(Kind.YES, "80");
                assertThat(wire.receive().kind()).isEqualTo(Kind.OUT);
                wire.send(Kind.YES);
                if (line.equals("beside")) {
                    assertThat(CommandResult.read(wire.receive()).startedServer())
                            .isTrue();
                }
            }
        }

        Waits.until("both have stopped", () -> Slow.ENDED.get() == 1 && Slow.LISTENING.get() == 0);
    }

    @Test
    void aClosedPipeIsAsSilentAsItIsAlone() {
        Output output = new Terminal(
                        settings, WithTerminals::start, Place.HERE, "en", new PipedWriter(), "race", "a,b", "9")
                .finish();

        assertThat(output.err()).isEmpty();
        assertThat(output.code()).isEqualTo(141);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theSocketIsItsOwnersAloneAndOutlastsNonsense() throws IOException {
        try (SocketChannel stray = new FolderSocket(settings.home()).connect().orElseThrow()) {
            stray.write(ByteBuffer.wrap("\0\5HELLO\0\0\0\1\0\0\0\1X".getBytes(UTF_8)));
            assertThat(new Wire(stray).receive().kind()).isEqualTo(Kind.OTHER_RELEASE);
        }

        assertThat(Files.getPosixFilePermissions(settings.home().resolve("rollbook.sock")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        terminal("version").finish().succeeded();
    }
}
