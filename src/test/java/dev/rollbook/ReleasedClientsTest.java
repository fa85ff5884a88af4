package dev.rollbook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.Json;
import dev.rollbook.doors.web.WebServer;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.members.Actor;
import dev.rollbook.members.TokenLimits;
import dev.rollbook.members.Tokens;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/** A script and an API client, with what 1.0.0 answered them. Later releases may add fields, and change nothing. */
class ReleasedClientsTest {

    private static final Path RELEASE = Path.of("src/test/resources/releases/1.0.0");
    private static final String BY_CHANCE = "[0-9a-f]{8}-[0-9a-f-]{27}|[0-9a-f]{64}|\\d{4}-\\d\\d-\\d\\d(T[0-9:.]+Z)?";

    @TempDir
    Path home;

    @Test
    void aScriptGetsTheSameAnswers() throws IOException {
        try (TestStore store = TestStore.in(home)) {
            Output output = TestShell.english(store).answer(Files.readString(RELEASE.resolve("script.txt")));

            assertThat(output.code()).isEqualTo(1);
            assertThat(output.out().lines())
                    .zipSatisfy(Files.readAllLines(RELEASE.resolve("script.out")), (now, then) -> {
                        if (then.matches("[{\\[].*[]}]")) {
                            assertKept(then, Json.MAPPER.readTree(now), Json.MAPPER.readTree(then));
                        } else {
                            assertThat(now).isEqualTo(then);
                        }
                    });
        }
    }

    @Test
    void anApiClientGetsTheSameAnswers() throws IOException {
        try (TestStore store = TestStore.in(home);
                WebServer server = WebServer.start(
                        store.context(), WebSettings.from(Map.of(), WebSettings.LOOPBACK, 0, Language.EN))) {
            Http player = new Http(server.url());
            Http operator = player.as(store.get(Tokens.class)
                    .issueToOperator(Actor.inShell(), "olga", TokenLimits.UNLIMITED, null)
                    .secret());

            for (String line : Files.readAllLines(RELEASE.resolve("client.jsonl"))) {
                JsonNode then = Json.MAPPER.readTree(line);
                String path = then.get("path").asString();
                Http.Answer now = (path.contains("/admin/") ? operator : player)
                        .send(
                                then.get("method").asString(),
                                path,
                                then.get("body").isNull()
                                        ? null
                                        : then.get("body").asString());

                assertThat(now.status()).as(path).isEqualTo(then.get("status").asInt());
                assertKept(path, now.json(), then.get("answer"));
                player = path.endsWith("/players") ? player.as(now.at("/token")) : player;
            }
        }
    }

    private static void assertKept(String where, JsonNode now, JsonNode then) {
        if (then.isObject()) {
            // The changelog has this one: a calculation said "ranked", though it is in no standings.
            boolean calculation = then.path("type").asString("").equals("calculator");
            then.properties()
                    .forEach(field -> assertKept(
                            where + "." + field.getKey(),
                            now.path(field.getKey()),
                            calculation && field.getKey().equals("ranked") ? BooleanNode.FALSE : field.getValue()));
        } else if (then.isArray()) {
            assertThat(now.size()).as(where).isEqualTo(then.size());
            IntStream.range(0, then.size()).forEach(i -> assertKept(where + "[" + i + "]", now.get(i), then.get(i)));
        } else {
            assertThat(now.toString().replaceAll(BY_CHANCE, "…"))
                    .as(where)
                    .isEqualTo(then.toString().replaceAll(BY_CHANCE, "…"));
        }
    }
}
