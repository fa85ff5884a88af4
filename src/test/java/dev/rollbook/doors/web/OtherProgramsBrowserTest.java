package dev.rollbook.doors.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Cookie;

/** A page on another origin of loopback, and the API explorer. */
class OtherProgramsBrowserTest extends InBrowser {
    private static final String PLAY = """
            const [api, done] = arguments;
            const post = async (path, body, headers) => fetch(api + path, {
              method: 'POST', body: JSON.stringify(body), headers: {'Content-Type': 'application/json', ...headers}});
            (async () => {
              const {token} = await (await post('/players', {name: 'from elsewhere'})).json();
              const signed = {Authorization: 'Bearer ' + token};
              const race = {names: 'pobi,woni,jun', rounds: 2, seed: '42', stepped: true};
              const made = await post('/races', race, {...signed, 'Idempotency-Key': 'first'});
              const {game} = await made.json();
              const stream = await fetch(`${api}/games/${game}/stream`, {headers: {...signed, 'Last-Event-ID': '1'}});
              const {winners} = await (await post(`/races/${game}/advance`, {rounds: 2}, signed)).json();
              const refused = await (await post('/races', race, {Authorization: 'Bearer wrong'})).json();
              return [winners, made.headers.has('Location'), (await stream.text()).includes('event: end'), refused.code];
            })().then(seen => done(seen.join(' ')), error => done(error.name));""";
    private static final String READ = """
            const [url, credentials, done] = arguments;
            fetch(url, {credentials}).then(answer => done(String(answer.status)), error => done(error.name));""";

    private static HttpServer elsewhere;
    private static Site open;

    @BeforeAll
    static void start() throws IOException {
        elsewhere = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        elsewhere.createContext("/", exchange -> {
            byte[] page = "<!doctype html><title>Elsewhere</title>".getBytes(UTF_8);
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
        });
        elsewhere.start();
        open = Site.shared()
                .beside(Map.of("ROLLBOOK_CORS_ORIGINS", "https://app.example, " + origin("127.0.0.1") + "/"));
    }

    @AfterAll
    static void stop() {
        open.close();
        elsewhere.stop(0);
    }

    @Test
    void aPageOfAListedOriginRegistersPlaysAndWatches() {
        browser.open(origin("127.0.0.1"));

        assertThat(browser.driver().executeAsyncScript(PLAY, open.server.url() + "/api/v1"))
                .isEqualTo("jun true true auth.bad-token");
    }

    @Test
    void itCannotUseTheVisitorsCookieAndAnotherOriginReadsNothing() {
        browser.open(origin("127.0.0.1"));
        browser.driver()
                .manage()
                .addCookie(new Cookie("rollbook_player", site.member().token()));
        assertThat(read(open, "/api/v1/me", "omit")).isEqualTo("401");
        assertThat(read(open, "/api/v1/me", "include")).isEqualTo("TypeError");
        assertThat(read(open, "/", "omit")).isEqualTo("TypeError");
        assertThat(read(site, "/health", "omit")).isEqualTo("TypeError");
        browser.driver().manage().deleteAllCookies();

        browser.open(origin("localhost"));
        assertThat(read(open, "/health", "omit")).isEqualTo("TypeError");
        assertThat(browser.console()).anyMatch(line -> line.contains("CORS"));
    }

    @Test
    void theExplorerCallsTheApiWithinTheContentSecurityPolicy() {
        visit("/explorer");

        browser.click("[data-path='/health']");
        browser.click(".try-out__btn");
        browser.click(".execute");

        browser.awaitText(".live-responses-table", "\"up\"");
    }

    private static Object read(Site server, String path, String credentials) {
        return browser.driver().executeAsyncScript(READ, server.server.url() + path, credentials);
    }

    private static String origin(String host) {
        return "http://" + host + ":" + elsewhere.getAddress().getPort();
    }
}
