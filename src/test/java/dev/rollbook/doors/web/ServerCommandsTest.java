package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.testing.Http;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import java.net.ConnectException;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ServerCommandsTest {
    private final Site site = Site.shared();
    private final TestShell shell = TestShell.english(site.store);

    @Test
    void aTokenFromTheShellWorksUntilTheShellRevokesIt() {
        String name = site.member().player().name();
        Http holder = site.stranger.as(shell.run("token", "issue", name).out().strip());
        assertThat(holder.get("/api/v1/me").at("/name")).isEqualTo(name);
        assertThat(holder.get("/admin").status()).isEqualTo(403);

        JsonNode newest =
                shell.run("token", "list", "--player", name, "--json").json().get(0);
        shell.run("token", "revoke", "#" + newest.get("id")).succeeded();

        assertThat(newest.has("token")).isFalse();
        assertThat(holder.get("/api/v1/me").problem()).isEqualTo("401 auth.bad-token");
        assertThat(shell.run("token", "issue", "nobody at all").code()).isEqualTo(1);
    }

    @Test
    void anOperatorsTokenOpensTheAdminConsole() {
        String token = shell.run("token", "issue", "oak", "--operator").out().strip();

        assertThat(site.stranger.as(token).get("/admin").body()).contains("oak");
    }

    @Test
    void webGivesANewLinkToOneServerAndStopsWithTheShell() {
        List<JsonNode> started = shell.pipe("web --port 0 --json", "web --json", "exit")
                .succeeded()
                .jsonLines();

        assertThat(started).hasSize(2);
        assertThat(started.get(1).get("url")).isEqualTo(started.get(0).get("url"));
        assertThat(started.get(1).get("link")).isNotEqualTo(started.get(0).get("link"));
        Http stopped = new Http(URI.create(started.get(0).get("url").asString()));
        assertThatThrownBy(() -> stopped.get("/health")).hasCauseInstanceOf(ConnectException.class);
    }

    @Test
    void aPortThatIsTakenIsNamed() {
        Output refused = shell.run("serve", "--port", String.valueOf(site.server.port()));

        assertThat(refused.code()).isEqualTo(1);
        assertThat(refused.errors()).singleElement().asString().contains("port " + site.server.port(), "--port 0");
    }
}
