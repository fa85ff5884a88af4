package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Secret;
import dev.rollbook.engine.support.Records;
import dev.rollbook.play.matches.Timekeeper;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.Browser;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.PlugIns;
import dev.rollbook.testing.SocketClient;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Cookie;

/** Four phones play the example to its end, and the test, which knows every hand, looks for each where it must not be. */
@Tag("browser")
class LiarsDiceBrowserTest {

    private static final String SEED = "the-seed-gives-every-hand";
    private static final String EAVESDROP = """
            window.heard = [];
            const fetched = window.fetch;
            window.fetch = (...all) => fetched(...all).then((answer) => {
              answer.clone().text().then((body) => heard.push(body), () => {});
              return answer;
            });
            window.WebSocket = class extends WebSocket {
              constructor(...all) {
                super(...all);
                this.addEventListener('message', ({data}) => heard.push(data));
              }
            };
            """;
    private static final List<String> PATHS = List.of(
            "/api/v1/games/1",
            "/api/v1/games/1/events",
            "/api/v1/games/1/export",
            "/api/v1/games/1/verify",
            "/api/v1/games/1/receipt",
            "/api/v1/games",
            "/games/1/timeline",
            "/games/1",
            "/matches/1",
            "/",
            "/lobby");
    private static final List<String> WRONG_MOVES = List.of(
            "{'move':'bid','arguments':{'face':6,'count':30}}",
            "{'move':'bid','arguments':{'face':9,'count':1}}",
            "{'move':'peek'}",
            "{'move':'call','expectedVersion':1}");

    private record Hand(int round, int seat, List<?> dice) {

        /** With any separators. A short hand could be anything, so it counts only where hands stand. */
        boolean isIn(CharSequence text) {
            String digits = dice.stream().map(String::valueOf).collect(Collectors.joining("[\\s,\"]{0,3}"));
            String pattern = dice.size() > 3
                    ? "(?<![\\w.-])" + digits + "(?![\\w.-])"
                    : "(\"dice\":|\"value\":|: )\\[" + digits + "]";
            return Pattern.compile(pattern).matcher(text).find();
        }
    }

    /** One player, with what they have been sent since the last search, by the way that it came. */
    private final class Reader implements AutoCloseable {
        final Site.Member member = site.member("<b>");
        final Browser browser = new Browser();
        final Map<String, String> got = new ConcurrentHashMap<>();
        final Set<String> waysOfOwnHands = new HashSet<>();
        SocketClient socket;

        void sitDown() {
            browser.usePhone();
            browser.driver().executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", EAVESDROP));
            browser.open(site.server.url() + "/health");
            browser.driver().manage().addCookie(new Cookie("rollbook_player", member.token()));
            browser.open(site.server.url() + "/matches/1");
            socket = SocketClient.of(member.http());
            socket.ask("'watch':1,'after':0");
            Stream<String> stream = member.http().with("Last-Event-ID", "0").lines("/api/v1/games/1/stream");
            CompletableFuture.runAsync(
                    () -> stream.forEach(line -> note("stream", line)), task -> new Thread(task).start());
        }

        void lookEverywhere() {
            PATHS.forEach(path -> note("answers", member.http().get(path).body()));
            for (String move : WRONG_MOVES) {
                Http.Answer refusal = member.http().post("/api/v1/games/1/moves", move);
                assertThat(refusal.status()).isBetween(400, 499);
                note("errors", refusal.body());
                note("errors", socket.ask("'game':1,%s", move.substring(1, move.length() - 1)));
            }
            note("socket", socket.rest());
            note("browser", browser.driver().executeScript("return heard.splice(0).join()"));
            note("page", browser.driver().getPageSource());
            assertThat(browser.all(".felt > ul > :not(.mine) .hand .pips:not([data-face='0'])"))
                    .isEmpty();
        }

        void note(String way, Object text) {
            got.merge(way, text + "|", String::concat);
        }

        @Override
        public void close() {
            browser.close();
        }
    }

    @TempDir
    Path home;

    private final List<Reader> readers = new ArrayList<>();
    private final Set<Hand> dealt = new LinkedHashSet<>();
    private final Set<Integer> calledRounds = new HashSet<>();
    private Site site;
    private Tabletop table;

    @AfterEach
    void close() {
        readers.forEach(Reader::close);
        site.store.close();
    }

    @Test
    void oneResignsOneIsLateAndNobodyIsEverSentAHiddenHand() {
        begin();
        seat(1).browser.click("[name=face][value='4']");
        seat(1).browser.click("[name=count][value='1']");
        Accessibility.check(seat(1).browser);
        assertThat(seat(2).browser.all("#controls button"))
                .as("offered out of turn")
                .isEmpty();
        assertThat(readers).allMatch(reader -> reader.browser.find("#resign").isDisplayed());
        act(1, "[name=bid]");
        seat(2).browser.awaitText(".leads .claim", "2 ×");
        for (String part : List.of(".felt", "[name=call]")) {
            seat(2).browser.awaitInView(part);
        }
        call();
        seat(1).browser.awaitText(".showdown", "loses a die");

        seat(2).browser.click("#resign");
        step(seat(2).browser::acceptAlert);
        int late = number("turn");
        step(this::letTheTurnRunOut);
        assertThat(table.match(1).seats().get(late - 1).missed()).isOne();
        while (!table.match(1).isOver()) {
            act(number("turn"), "[name=bid]");
            call();
        }

        int winner = dealt.stream()
                .map(Hand::seat)
                .filter(seat -> table.match(1).exitOf(seat).isEmpty() && size(seat) > 0)
                .findFirst()
                .orElseThrow();
        for (Reader reader : readers) {
            reader.browser.awaitText("#winners li", seat(winner).member.player().name());
            assertThat(reader.browser.scriptErrors()).isEmpty();
        }
        assertThat(seat(1).member
                        .http()
                        .get("/api/v1/games/1")
                        .json()
                        .at("/places/3")
                        .toString())
                .isEqualTo("[2]");
        assertThat(site.store.verifyAll().verdict()).hasToString("VERIFIED");
        // The search does find a hand where it may be.
        assertThat(readers)
                .allSatisfy(
                        reader -> assertThat(reader.waysOfOwnHands).contains("answers", "stream", "socket", "browser"));
    }

    /** Nobody pledges a secret, so the seed alone gives the hands, and none looks like other text by chance. */
    private void begin() {
        PlugIns.installFolder(home, "liars-dice");
        Settings settings = TestStore.h2(home);
        site = new Site(new TestStore(settings, settings.backend(), TestClock.class), Site.NO_LIMITS);
        table = new Tabletop(site.store);
        IntStream.range(0, 4).forEach(seat -> readers.add(new Reader()));
        table.open(site.member().player(), "liars-dice", Map.of("seats", 4, "dice", 4, "turnSeconds", 30), SEED);
        readers.forEach(reader -> table.join(reader.member.player(), 1, null));
        readers.forEach(Reader::sitDown);
        search();
    }

    private void call() {
        calledRounds.add(number("round"));
        act(number("turn"), "[name=call]");
    }

    private void act(int seat, String button) {
        step(() -> seat(seat).browser.click("#controls:not([aria-busy]) " + button));
    }

    private void step(Runnable action) {
        int before = number("step");
        action.run();
        Waits.until("the game moves", () -> number("step") > before);
        if (!table.match(1).isOver()) {
            search();
        }
    }

    private void letTheTurnRunOut() {
        for (int before = number("step"); number("step") == before; ) {
            site.store.get(TestClock.class).pass(Duration.ofSeconds(1));
            site.store.get(Timekeeper.class).tick();
        }
    }

    private void search() {
        for (int seat = 1; seat <= readers.size(); seat++) {
            if (size(seat) > 0) {
                dealt.add(new Hand(
                        number("round"), seat, (List<?>) ((Secret<?>) cup(seat).get("dice")).get()));
            }
        }
        for (Reader reader : readers) {
            reader.browser.find(".felt[data-step='" + number("step") + "']");
            reader.lookEverywhere();
            Predicate<Hand> known = hand -> seat(hand.seat()) == reader || calledRounds.contains(hand.round());
            List<Hand> hidden = dealt.stream()
                    .filter(hand -> dealt.stream()
                            .filter(known)
                            .noneMatch(open -> open.dice().equals(hand.dice())))
                    .toList();
            for (String way : List.copyOf(reader.got.keySet())) {
                String text = reader.got.remove(way);
                assertThat(hidden)
                        .as("%s of seat %d", way, readers.indexOf(reader) + 1)
                        .noneMatch(hand -> hand.isIn(text));
                assertThat(text.indexOf(SEED)).as(way).isNegative();
                if (dealt.stream().anyMatch(hand -> seat(hand.seat()) == reader && hand.isIn(text))) {
                    reader.waysOfOwnHands.add(way);
                }
            }
        }
    }

    private Reader seat(int seat) {
        return readers.get(seat - 1);
    }

    private int number(String field) {
        return (Integer) Records.fieldsOf(table.match(1).game()).get(field);
    }

    private int size(int seat) {
        return (Integer) cup(seat).get("size");
    }

    private Map<String, Object> cup(int seat) {
        return Records.fieldsOf(
                ((List<?>) Records.fieldsOf(table.match(1).game()).get("cups")).get(seat - 1));
    }
}
