package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.Receiver;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.springframework.core.env.MapPropertySource;

class WebhookConsoleBrowserTest extends InBrowser {

    @Test
    void aReceiverIsAddedTestedShownAsDeadAndRemoved(@TempDir Path home) {
        try (Receiver receiver = new Receiver();
                TestStore store = TestStore.in(home);
                Site own = new Site(store, Site.NO_LIMITS)) {
            store.context()
                    .getEnvironment()
                    .getPropertySources()
                    .addFirst(new MapPropertySource("site", Map.of("ROLLBOOK_PUBLIC_URL", "http://club.example/")));
            browser.open(own.link(null));
            browser.click("[href='/admin/webhooks']");
            browser.type("#url", receiver.url() + Keys.ENTER);
            receiver.signedWith(browser.text("#secret"));
            browser.click("[name=test]");
            browser.find("#tested");
            assertThat(receiver.taken()).hasSize(1);

            receiver.answer(() -> 500);
            Tabletop table = new Tabletop(store);
            table.move(store.player("ash"), table.duel(store.player("ash"), store.player("misty")), "resign", Map.of());
            Waits.until("it counts as failing", () -> metrics(own).contains("rollbook_webhooks_failing 1"));
            assertThat(metrics(own)).contains("rollbook_webhooks_waiting 1");
            assertThat(receiver.tries().get(1).json().get("url").asString()).isEqualTo("http://club.example/matches/1");
            browser.driver().navigate().refresh();
            browser.awaitText("#webhook-list", "HTTP 500");
            assertThat(browser.driver().getPageSource()).doesNotContain("secret-path");
            Accessibility.check(browser);

            browser.click("[name=remove]");
            browser.acceptAlert();
            browser.find("#webhook-list .empty");
            assertThat(metrics(own)).contains("rollbook_webhooks_failing 0", "rollbook_webhooks_waiting 0");
            browser.open("about:blank");
        }
    }

    private static String metrics(Site site) {
        return site.operator.get("/actuator/prometheus").body();
    }
}
