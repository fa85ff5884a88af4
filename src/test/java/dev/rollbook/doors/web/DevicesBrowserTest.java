package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.Browser;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.virtualauthenticator.VirtualAuthenticator;
import org.openqa.selenium.virtualauthenticator.VirtualAuthenticatorOptions;
import tools.jackson.databind.JsonNode;

class DevicesBrowserTest extends InBrowser {
    @Test
    void aMemberWhoseNameIsTakenTypesACodeAndIsBackAtTheInvitation() {
        Site.Member member = signInAsNewPlayer();
        String invite =
                site.member().http().post("/api/v1/games", "{'type':'derby'}").at("/invite");
        browser.usePhone();
        visit("/account");
        browser.click("#add-device");
        String code = browser.text("#pairing-code");
        Accessibility.check(browser);

        try (Browser newPhone = new Browser()) {
            newPhone.usePhone();
            newPhone.open(site.server.url() + "/join/" + invite);
            newPhone.type("#name", member.player().name() + Keys.ENTER);
            newPhone.awaitText("#notice", "is taken");
            newPhone.click("#notice a");
            newPhone.find("#code");
            Accessibility.check(newPhone);
            newPhone.type("#code", code + Keys.ENTER);
            newPhone.awaitText("#holder", member.player().name());
            newPhone.click("#confirm button");

            newPhone.awaitText("#take-seat", member.player().name());
        }
    }

    @Test
    void theOperatorsLinkOutlastsAPreviewAndSignsTheLostPhoneOut() {
        Site.Member member = site.member();
        browser.open(site.link(null));
        visit("/admin/players/" + member.player().id());
        browser.click("#recover");
        String link = browser.text("#secret");
        browser.driver().manage().deleteAllCookies();

        browser.usePhone();
        browser.open(link);
        browser.awaitText("#holder", member.player().name());
        browser.driver().navigate().refresh();
        browser.awaitText("#holder", member.player().name());
        browser.click("#confirm button");

        browser.awaitText("#who", member.player().name());
        assertThat(member.http().get("/api/v1/me").status()).isEqualTo(401);
        browser.open(link);
        browser.awaitText("#notice", "has been used");
        browser.console();
    }

    @Test
    void aPasskeySignsInOnceForEachChallengeUntilItIsRevoked() {
        String localhost = "http://localhost:" + site.server.port();
        Site.Member member = site.member();
        VirtualAuthenticator key = browser.driver()
                .addVirtualAuthenticator(new VirtualAuthenticatorOptions()
                        .setHasResidentKey(true)
                        .setHasUserVerification(true)
                        .setIsUserVerified(true));
        browser.open(localhost + "/account");
        browser.type("#token", member.token() + Keys.ENTER);
        browser.click("#add-passkey");
        browser.awaitText("#tokens", "passkey");

        openAsStranger(localhost + "/device");
        browser.click("#use-passkey");
        browser.awaitText("#who", member.player().name());

        openAsStranger(localhost + "/device");
        assertThat(answer("challenge", "credential, credential")).isEqualTo("ok,passkey.refused");
        assertThat(answer("challenge.replace(/^./, '9')", "credential")).isEqualTo("passkey.refused");
        assertThat(answer(
                        "challenge",
                        "credential.replace(/(signature.:..{20})(.)/, (all, a, b) => a + (b == 'A' ? 'B' : 'A'))"))
                .isEqualTo("passkey.refused");

        JsonNode tokens = member.http().get("/api/v1/me/tokens").json().get("items");
        tokens.valueStream()
                .filter(token -> token.get("kind").asString().equals("passkey"))
                .forEach(token -> member.http().send("DELETE", "/api/v1/me/tokens/" + token.get("id"), null));
        openAsStranger(localhost + "/device");
        browser.click("#use-passkey");
        browser.awaitText("#notice", "was revoked");
        browser.driver().removeVirtualAuthenticator(key);
        browser.console();
    }

    private static void openAsStranger(String url) {
        browser.driver().manage().deleteAllCookies();
        browser.open(url);
    }

    /** Has the passkey sign a challenge, and sends what is made of its answer. Both arguments are JavaScript. */
    private static Object answer(String signed, String sent) {
        return browser.driver().executeAsyncScript("""
                import('/assets/js/lib/api.js').then(async (api) => {
                  const { challenge } = await api.post('/session/passkey/challenge');
                  const publicKey = { challenge: new TextEncoder().encode(%s), userVerification: 'required' };
                  const credential = JSON.stringify(await navigator.credentials.get({ publicKey }));
                  const outcomes = [];
                  for (const each of [%s]) {
                    outcomes.push(await api.send('POST', '/session/passkey', { credential: each }).then(() => 'ok', (e) => e.code));
                  }
                  arguments[0](outcomes.join());
                })""".formatted(signed, sent));
    }
}
