package dev.rollbook.doors.shell.relay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.shell.LocalFiles;
import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.shell.relay.Message.Kind;
import dev.rollbook.testing.Output;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CallerFilesTest extends WithTerminals {

    @TempDir
    Path folder;

    private Terminal host;

    @BeforeEach
    void host() {
        host = terminal().ready();
    }

    @AfterEach
    void leave() {
        host.finish();
    }

    @Test
    void theHostSendsAFileToTheTerminalAndWritesNoneItself() throws IOException {
        StringBuilder sent = new StringBuilder();
        try (Wire wire = new Wire(new FolderSocket(settings.home()).connect().orElseThrow())) {
            wire.send(new Hello(false, false, ".", "UTC", List.of("en", "", ""), List.of(), Map.of()).message());
            wire.receive();
            wire.send(
                    Kind.RUN,
                    "ARGUMENTS",
                    "backup",
                    "--file",
                    folder.resolve("b").toString());
            for (Message asked = wire.receive(); asked.kind() != Kind.DONE; asked = wire.receive()) {
                sent.append(asked.kind() == Kind.WRITE ? asked.part(0) : "");
                if (asked.kind() != Kind.CLOSE && asked.kind() != Kind.ERR) {
                    wire.send(Kind.YES, "80");
                }
            }
        }

        assertThat(folder).isEmptyDirectory();
        Path kept = Files.writeString(folder.resolve("kept"), sent, ISO_8859_1);
        alone.run("verify", "--file", kept.toString()).succeeded();
    }

    @Test
    void filesOfManyChunksGoBothWaysUnchanged() throws IOException {
        String receipt = store.race(
                        store.player("ash"), "포비,우니,준,a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v", 1000, null)
                .stored()
                .receipt();
        Files.writeString(folder.resolve("my receipt"), receipt);

        Output output = inTheFolder(
                "export --all --file '내 게임'.jsonl",
                "verify --file \"내 게임.jsonl\" --receipt 'my receipt'",
                "import --file '내 게임.jsonl'",
                "backup --file=~/b",
                "games --file b",
                "restore --file b",
                "player export ash --file ash.jsonl");

        assertThat(output.errors()).isEmpty();
        alone.run("export", "--all", "--file", folder.resolve("direct").toString())
                .succeeded();
        assertThat(Files.size(folder.resolve("direct"))).isGreaterThan(RemoteFiles.CHUNK_BYTES);
        assertThat(folder.resolve("내 게임.jsonl")).hasSameBinaryContentAs(folder.resolve("direct"));
        assertThat(folder.resolve("ash.jsonl")).isNotEmptyFile();
    }

    @Test
    void aRefusalReadsAsItDoesAloneAndLeavesNoDraft() throws IOException {
        String taken = Files.writeString(folder.resolve("taken"), "mine").toString();
        for (String line : List.of(
                "backup --file " + taken,
                "backup --file " + folder.resolve("no/b"),
                "export 99999 --file " + folder.resolve("e"),
                "player export ash --file " + taken,
                "import --file " + folder,
                "restore --file " + taken)) {
            Output beside = inTheFolder(line);
            Output direct = alone.pipe(line);

            assertThat(beside.errors()).as(line).hasSize(1).isEqualTo(direct.errors());
            assertThat(beside.code()).isEqualTo(direct.code());
        }
        assertThat(folder.toFile().list()).containsExactly("taken");
    }

    @Test
    void aTerminalOpensNoFileThatWasNotTyped() throws IOException {
        Files.writeString(folder.resolve("list"), "private");
        Files.writeString(folder.resolve("list.csv"), "named");
        Surroundings there =
                there().surroundings(List.of(), "en", Reader.nullReader(), Writer.nullWriter(), Writer.nullWriter());
        try (FileService service = new FileService(new LocalFiles(there))) {
            service.heard(List.of("import --file list.csv"));

            assertThat(service.answer(Message.of(Kind.OPEN, "list")).parts()).contains("relay.not-typed");
            assertThat(service.answer(Message.of(Kind.CREATE, "list", "true")).parts())
                    .contains("relay.not-typed");
            assertThat(service.answer(Message.of(Kind.OPEN, "list.csv"))).isEqualTo(Message.of(Kind.YES, "5"));
        }
    }

    private Output inTheFolder(String... lines) {
        return new Terminal(settings, WithTerminals::start, there(), "en", null)
                .type(lines)
                .finish();
    }

    private Place there() {
        return new Place(folder.toString(), folder.toString(), "UTC", "");
    }
}
