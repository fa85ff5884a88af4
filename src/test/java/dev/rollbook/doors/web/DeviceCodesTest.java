package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.members.Actor;
import dev.rollbook.members.DeviceCodes;
import dev.rollbook.members.Members;
import dev.rollbook.members.TestTokens;
import dev.rollbook.members.Tokens;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A code or a recovery link signs one device in, once. */
class DeviceCodesTest {
    private final Site site = Site.shared();
    private final Site.Member member = site.member();
    private final Visitor phone = new Visitor();

    @ParameterizedTest
    @ValueSource(strings = {"as shown", "carelessly", "as its link"})
    void aCodeWorksOnceHoweverItIsTyped(String how) {
        Http.Answer shown = askForCode(member.token());
        String typed = switch (how) {
            case "as shown" -> shown.at("/code");
            case "as its link" -> shown.at("/url");
            default ->
                " "
                        + shown.at("/code")
                                .toLowerCase(Locale.ROOT)
                                .replace("-", "\u3000")
                                .replace('0', 'o')
                                .replace('1', 'l');
        };

        assertThat(send(phone, "/session/code/holder", typed).at("/name"))
                .isEqualTo(member.player().name());
        assertThat(send(phone, "/session/code", typed).status()).isEqualTo(204);

        assertThat(phone.get(site, "/api/v1/me").at("/name"))
                .isEqualTo(member.player().name());
        assertThat(member.http().get("/api/v1/me").status())
                .as("a code signs nobody out")
                .isEqualTo(200);
        assertThat(send(new Visitor(), "/session/code", typed).problem()).isEqualTo("409 device.used");
    }

    @Test
    void aRecoveryLinkSignsTheLostPhoneOutAndStaysSpentAfterARestore(@TempDir Path home) {
        try (TestStore store = TestStore.in(home)) {
            Tokens.Registration ash = TestTokens.register(store, "ash");
            TestShell shell = TestShell.english(store);
            String link = shell.run("player", "recover", "ash")
                    .succeeded()
                    .out()
                    .lines()
                    .findFirst()
                    .orElseThrow();
            String backup = home.resolve("backup.jsonl").toString();
            shell.run("backup", "--file", backup).succeeded();

            Tokens.Issued issued = store.get(DeviceCodes.class).spend(link, true, null);
            assertThat(store.get(Tokens.class).check(issued.secret())).isPresent();
            shell.run("restore", "--file", backup).succeeded();

            assertThat(store.get(Tokens.class).check(ash.issued().secret())).isEmpty();
            assertThatThrownBy(() -> store.get(DeviceCodes.class).spend(link, true, null))
                    .hasMessageContaining("device.used");
        }
    }

    @Test
    void aCodeIsNoTokenAndEndsWithItsTimeOrABan() {
        String code = askForCode(member.token()).at("/code");
        assertThat(site.stranger.as(code.replace("-", "")).get("/api/v1/me").status())
                .isEqualTo(401);

        site.store.get(Members.class).ban(Actor.inShell(), member.player().id(), null);
        assertThat(send(phone, "/session/code", code).problem()).isEqualTo("403 auth.banned");

        site.store.sql(
                "UPDATE tokens SET expires_at = issued_at WHERE kind = 'code' AND player_id = ?",
                member.player().id());
        assertThat(send(phone, "/session/code", code).problem()).isEqualTo("409 device.expired");
    }

    @Test
    void aTokenThatExpiresCannotOutliveItselfThroughACode() {
        String brief =
                member.http().post("/api/v1/me/tokens", "{'expires':'1h'}").at("/token");

        assertThat(askForCode(brief).problem()).isEqualTo("422 device.expiring-token");
    }

    @Test
    void guessingIsStopped() {
        try (Site own = site.beside(Site.NO_LIMITS)) {
            Visitor guesser = new Visitor();
            guesser.get(own, "/device");

            assertThat(IntStream.range(0, 101)
                            .mapToObj(guess -> guesser.send(own, "POST", "/session/code", "{'code':'" + guess + "'}")
                                    .problem())
                            .distinct())
                    .containsExactly("422 device.unknown", "429 limit.codes");
        }
    }

    private Http.Answer askForCode(String token) {
        Visitor laptop = new Visitor();
        laptop.get(site, "/account");
        laptop.send(site, "POST", "/session", "{'token':'" + token + "'}");
        return laptop.send(site, "POST", "/account/code", null);
    }

    private Http.Answer send(Visitor visitor, String path, String code) {
        visitor.get(site, "/device");
        return visitor.send(site, "POST", path, "{'code':'" + code + "','signOutOthers':true}");
    }
}
