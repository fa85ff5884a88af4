package dev.rollbook.doors.web;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.members.Actor;
import dev.rollbook.members.TokenLimits;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.Http;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Every route, as a stranger, another player, the operator and the owner of the game. */
class RoutesTest {
    private static final String MATRIX = """
            GET    /                                     200 200 200 200
            GET    /race                                 200 200 200 200
            GET    /calculator                           200 200 200 200
            GET    /adventure                            200 200 200 200
            GET    /play/{type}                          200 200 200 200
            GET    /lobby                                200 200 200 200
            GET    /matches/{game}                       401 403 200 200
            GET    /join/{token}                         404 404 404 404
            GET    /watch/{token}                        404 404 404 404
            GET    /join/{token}/qr.svg                  404 404 404 404
            POST   /join/{token}                         404 404 404 404 {'name':'NEW'}
            POST   /api/v1/games/{game}/rematch          401 403 403 422
            POST   /api/v1/lobby/quick                   401 422 403 422 {'type':'race'}
            GET    /competitions                         200 200 200 200
            GET    /competitions/{game}                  401 403 200 200
            GET    /api/v1/competitions                  401 200 200 200
            POST   /api/v1/competitions                  401 201 403 201 {'format':'league','type':'duel'}
            GET    /api/v1/competitions/{game}           401 403 200 200
            GET    /api/v1/competitions/{game}/export    401 403 200 200
            POST   /api/v1/competitions/{game}/join      401 403 403 200
            POST   /api/v1/competitions/{game}/leave     401 409 403 409
            POST   /api/v1/competitions/{game}/add       401 403 404 404 {'player':'NEW'}
            POST   /api/v1/competitions/{game}/remove    401 403 404 404 {'player':'NEW'}
            POST   /api/v1/competitions/{game}/appoint   401 403 404 404 {'player':'NEW'}
            POST   /api/v1/competitions/{game}/start     401 403 409 409
            POST   /api/v1/competitions/{game}/rule      401 403 409 409 {'fixture':1,'result':'draw','reason':'r'}
            POST   /api/v1/competitions/{game}/cancel    401 403 200 409
            POST   /api/v1/competitions/{game}/invite    401 403 200 200
            GET    /draw                                 200 200 200 200
            GET    /draws/{game}                         401 403 200 200
            GET    /draw/{token}                         404 404 404 404
            GET    /draw/{token}/qr.svg                  404 404 404 404
            GET    /organise/{token}                     404 404 404 404
            GET    /standings                            200 200 200 200
            GET    /account                              200 200 200 200
            GET    /sign-in                              303 303 303 303
            POST   /session                              204 204 204 204 {'token':'TOKEN'}
            DELETE /session                              204 204 204 204
            GET    /device                               200 200 200 200
            POST   /account/code                         401 200 403 200
            POST   /account/passkey                      401 422 403 422 {'credential':'{}'}
            POST   /session/code                         422 422 422 422 {'code':'x'}
            POST   /session/code/holder                  422 422 422 422 {'code':'x'}
            POST   /session/passkey/challenge            200 200 200 200
            POST   /session/passkey                      422 422 422 422 {'credential':'{}'}
            POST   /session/guest                        200 200 200 200
            GET    /games/{game}                         401 403 200 200
            GET    /games/{game}/timeline                401 403 200 200
            GET    /check                                200 200 200 200
            GET    /check/download                       200 200 200 200
            GET    /api/v1/keys                          200 200 200 200
            GET    /health                               200 200 200 200
            GET    /v3/api-docs                          200 200 200 200
            GET    /v3/api-docs/swagger-config           200 200 200 200
            GET    /explorer                             302 302 302 302
            GET    /v3/api-docs.yaml                     200 200 200 200
            GET    /api/v1/catalogue                     200 200 200 200
            GET    /api/v1/standings/{type}              200 200 200 200
            POST   /api/v1/players                       201 201 201 201 {'name':'NEW'}
            POST   /api/v1/races/check                   200 200 200 200 {'names':'a,b'}
            GET    /api/v1/me                            401 200 403 200
            PATCH  /api/v1/me                            401 200 403 200 {'name':'NEW'}
            DELETE /api/v1/me                            401 200 403 200
            POST   /api/v1/me/export                     401 200 403 200
            GET    /api/v1/me/tokens                     401 200 403 200
            POST   /api/v1/me/tokens                     401 201 403 201
            DELETE /api/v1/me/tokens/{id}                401 404 403 200
            GET    /api/v1/me/pokemon                    401 200 403 200
            GET    /api/v1/me/items                      401 200 403 200
            GET    /api/v1/me/races                      401 200 403 200
            GET    /api/v1/games                         401 200 403 200
            GET    /api/v1/game-types                    200 200 200 200
            POST   /api/v1/games                         401 201 403 201 {'type':'pokemon'}
            POST   /api/v1/games/{game}/moves            401 403 403 200 {'move':'attack'}
            POST   /api/v1/adventures/{game}/next        401 403 403 409
            GET    /api/v1/lobby                         200 200 200 200
            GET    /api/v1/links/{token}                 404 404 404 404
            GET    /api/v1/games/{game}/share            401 403 403 200
            POST   /api/v1/games/{game}/share            401 403 403 200
            DELETE /api/v1/games/{game}/share            401 403 403 204
            POST   /api/v1/games/{game}/invite           401 403 403 200
            DELETE /api/v1/games/{game}/invite           401 403 403 204
            POST   /api/v1/games/{game}/join             401 403 403 200
            POST   /api/v1/games/{game}/leave            401 403 403 403
            POST   /api/v1/games/{game}/close            401 403 403 200
            POST   /api/v1/games/{game}/decline          401 403 403 403
            POST   /api/v1/games/{game}/cancel           401 403 403 200
            POST   /api/v1/games/{game}/reveal           401 403 403 403 {'secret':'s'}
            POST   /api/v1/races                         401 201 403 201 {'names':'a,b','rounds':2}
            POST   /api/v1/calculations                  401 201 403 201 {'input':'1,2'}
            POST   /api/v1/adventures                    401 201 403 201
            POST   /api/v1/races/{game}/advance          401 403 403 200
            POST   /api/v1/adventures/{game}/battle      401 403 403 200
            POST   /api/v1/adventures/{game}/attack      401 403 403 200
            POST   /api/v1/adventures/{game}/quit        401 403 403 200
            GET    /api/v1/games/{game}                  401 403 200 200
            GET    /api/v1/games/{game}/events           401 403 200 200
            GET    /api/v1/games/{game}/replay           401 403 200 200
            GET    /api/v1/games/{game}/verify           401 403 200 200
            GET    /api/v1/games/{game}/receipt          401 403 200 200
            GET    /api/v1/games/{game}/export           401 403 409 409
            GET    /api/v1/socket                        400 400 400 400
            GET    /api/v1/games/{game}/stream           401 403 200 200
            POST   /api/v1/games/{game}/resume           401 403 403 200
            POST   /api/v1/games/{game}/fork             401 403 403 201 {'at':0}
            POST   /api/v1/draw-lists                    401 422 422 422
            GET    /api/v1/draw-beacon                   401 200 200 200
            POST   /api/v1/draws                         401 201 403 201 {'title':'t','prizes':['p']}
            GET    /api/v1/draws/{game}                  401 403 200 200
            GET    /api/v1/draws/{game}/entrants         401 403 200 200
            GET    /api/v1/draws/{game}/alike            401 403 200 200
            GET    /api/v1/draws/{game}/csv              401 403 409 409
            GET    /api/v1/draws/{game}/export           401 403 200 200
            POST   /api/v1/draws/{game}/lists            401 403 422 422
            POST   /api/v1/draws/{game}/entrants         401 403 200 200 {'entrants':[{'name':'NEW'}]}
            DELETE /api/v1/draws/{game}/entrants/{number} 401 403 200 422
            POST   /api/v1/draws/{game}/enter            401 403 200 200 {'name':'NEW','salt':'00112233445566778899aabbccddeeff'}
            POST   /api/v1/draws/{game}/seal             401 403 200 409
            POST   /api/v1/draws/{game}/cancel           401 403 200 409
            POST   /api/v1/draws/{game}/settle           401 403 409 409 {'value':'00'}
            POST   /api/v1/draws/{game}/pass             401 403 409 409 {'number':1,'reason':'r'}
            POST   /api/v1/draws/{game}/forget           401 403 200 200 {'all':true}
            POST   /api/v1/draws/{game}/organiser-link   401 403 200 200
            GET    /admin                                401 403 200 403
            GET    /admin/players                        401 403 200 403
            GET    /admin/players/{id}                   401 403 200 403
            GET    /admin/games                          401 403 200 403
            GET    /admin/games/{game}                   401 403 200 403
            GET    /admin/standings                      401 403 200 403
            GET    /admin/webhooks                       401 403 200 403
            GET    /api/v1/admin/webhooks                401 403 200 403
            POST   /api/v1/admin/webhooks                401 403 422 403 {'url':'nowhere'}
            POST   /api/v1/admin/webhooks/{number}/test  401 403 404 403
            DELETE /api/v1/admin/webhooks/{number}       401 403 404 403
            GET    /admin/tokens                         401 403 200 403
            GET    /admin/maintenance                    401 403 200 403
            GET    /admin/actions                        401 403 200 403
            GET    /api/v1/admin/totals                  401 403 200 403
            GET    /api/v1/admin/rolls                   401 403 200 403
            GET    /api/v1/admin/players                 401 403 200 403
            GET    /admin/search                         401 403 200 403
            GET    /api/v1/admin/search                  401 403 200 403
            POST   /api/v1/admin/players                 401 403 201 403 {'name':'NEW'}
            GET    /api/v1/admin/players/{id}            401 403 200 403
            PATCH  /api/v1/admin/players/{id}            401 403 200 403 {'name':'NEW'}
            DELETE /api/v1/admin/players/{id}            401 403 200 401
            POST   /api/v1/admin/players/{id}/recovery   401 403 201 403
            PUT    /api/v1/admin/players/{id}/ban        401 403 200 403
            DELETE /api/v1/admin/players/{id}/ban        401 403 200 403
            POST   /api/v1/admin/players/{id}/export     401 403 200 403
            GET    /api/v1/admin/registration            401 403 200 403
            PUT    /api/v1/admin/registration            401 403 200 403 {'mode':'open'}
            POST   /api/v1/admin/invitations             401 403 201 403
            GET    /api/v1/admin/games/{game}/void       401 403 200 403
            PUT    /api/v1/admin/games/{game}/void       401 403 409 403 {'reason':'unfinished'}
            DELETE /api/v1/admin/games/{game}/void       401 403 200 403
            GET    /api/v1/admin/players/{id}/pokemon    401 403 200 403
            GET    /api/v1/admin/players/{id}/items      401 403 200 403
            GET    /api/v1/admin/players/{id}/races      401 403 200 403
            GET    /api/v1/admin/games                   401 403 200 403
            GET    /api/v1/admin/actions                 401 403 200 403
            GET    /api/v1/admin/tokens                  401 403 200 403
            POST   /api/v1/admin/tokens                  401 403 201 403 {'operator':'NEW'}
            DELETE /api/v1/admin/tokens/{id}             401 403 200 403
            POST   /api/v1/admin/games/{game}/export     401 403 200 403
            POST   /api/v1/admin/games/{game}/close      401 403 200 403
            POST   /api/v1/admin/games/{game}/cancel     401 403 200 403
            POST   /api/v1/admin/backup                  401 403 200 403
            POST   /api/v1/admin/verify                  401 403 200 403
            POST   /api/v1/admin/rebuild                 401 403 200 403
            POST   /api/v1/admin/h2-console              401 403 200 403
            """;
    private static final String CSRF = "X-XSRF-TOKEN";

    record Route(String method, String pattern, List<Integer> statuses, String body) {
        @Override
        public String toString() {
            return method + " " + pattern;
        }
    }

    private final Site site = Site.shared();
    private final Site.Member owner = site.member("<b>");

    static Stream<Route> routes() {
        return MATRIX.lines()
                .map(line -> line.split(" +"))
                .map(cells -> new Route(
                        cells[0],
                        cells[1],
                        Arrays.stream(cells, 2, 6).map(Integer::valueOf).toList(),
                        cells.length > 6 ? cells[6] : null));
    }

    @Test
    void theMatrixHasEveryRouteThatIsMapped() {
        Set<String> mapped = site
                .server
                .bean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .keySet()
                .stream()
                .flatMap(mapping -> mapping.getPatternValues().stream()
                        .map(pattern -> mapping.getMethodsCondition().getMethods() + " " + pattern))
                .collect(toSet());

        assertThat(routes().map(route -> "[" + route.method() + "] " + route.pattern()))
                .containsExactlyInAnyOrderElementsOf(mapped);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("routes")
    void eachCallerGetsWhatIsTheirsAndNoMore(Route route) {
        long game = gameFor(route);
        String path = path(route, game);
        List<Http> callers = List.of(site.stranger, site.member().http(), site.operator, owner.http());

        for (int i = 0; i < callers.size(); i++) {
            Http caller = callers.get(i);
            var before = contents(game);
            Http.Answer answer = send(withCsrfToken(caller), route, path);

            assertThat(answer.status())
                    .as("caller %d: %s", i, answer.body())
                    .isEqualTo(route.statuses().get(i));
            if (route.pattern().matches("/api/.*|/health")) {
                Description.shared().check(route.method(), route.pattern().replace("{type}", "race"), answer);
            }
            if (route.method().equals("GET") || answer.status() >= 400) {
                assertThat(contents(game)).as("what is stored").isEqualTo(before);
            }
            var stored = site.store.get(Games.class).load(game);
            // These roll no dice from their seeds, and are exported in any phase.
            if (caller != site.operator
                    && !stored.state().isOver()
                    && !stored.type().matches("draw|competition")) {
                assertThat(answer.body() + answer.headers())
                        .doesNotContain(stored.stored().seed());
            }
            assertThat(answer.header("Content-Security-Policy"))
                    .startsWith("default-src 'none'")
                    .doesNotContain("unsafe");
            assertThat(answer.header("Set-Cookie")).doesNotContain("JSESSIONID");
            if (answer.header("Content-Type").startsWith("text/html")) {
                assertThat(answer.body()).doesNotContain(owner.player().name());
            }
        }
    }

    @Test
    void noCookieChangesAnythingWithoutTheCsrfHeader() {
        Http browser = site.stranger.with(
                "Cookie",
                "XSRF-TOKEN=t; rollbook_player=" + owner.token() + "; rollbook_operator=" + site.operatorToken);

        assertThat(routes().filter(route -> !route.method().equals("GET")))
                .isNotEmpty()
                .allSatisfy(route -> {
                    String path = path(route, 1);
                    assertThat(send(browser, route, path + "?_csrf=t").problem())
                            .isEqualTo("403 auth.csrf");
                    assertThat(send(browser.with(CSRF, "other"), route, path).problem())
                            .isEqualTo("403 auth.csrf");
                });
        assertThat(browser.with(CSRF, "t").post("/api/v1/adventures", null).status())
                .isEqualTo(201);
    }

    /** Unfinished, except for the stream, which would never end. */
    private long gameFor(Route route) {
        if (route.pattern().contains("/competitions/")) {
            return owner.http()
                    .post("/api/v1/competitions", "{'format':'league','type':'duel'}")
                    .game();
        }
        if (route.pattern().contains("/draws/")) {
            return owner.http()
                    .post("/api/v1/draws", "{'title':'t','prizes':['p'],'byLink':true,'entrants':[{'name':'a'}]}")
                    .game();
        }
        if (route.pattern().matches(".*}/(invite|join|leave|close|decline|cancel|reveal)")) {
            return owner.http().post("/api/v1/games", "{'type':'derby'}").game();
        }
        if (route.pattern().endsWith("/stream")) {
            return site.store.race(owner.player(), "a,b", 2, null).number();
        }
        return route.pattern().contains("/races")
                ? site.store.steppedRace(owner.player(), "a,b", 5, null).number()
                : site.store.adventure(owner.player(), "forest", null).number();
    }

    private String path(Route route, long game) {
        Object id = route.pattern().contains("/tokens/")
                ? site.store
                        .get(Tokens.class)
                        .issueToPlayer(Actor.inShell(), owner.player(), TokenLimits.UNLIMITED, null)
                        .token()
                        .id()
                : owner.player().id();
        return route.pattern()
                .replace("{game}", String.valueOf(game))
                .replace("{id}", id.toString())
                .replace("{type}", "race")
                .replace("{number}", "1")
                .replace("{token}", "unknown");
    }

    private Http.Answer send(Http caller, Route route, String path) {
        String name = UUID.randomUUID().toString().substring(0, 20);
        String body =
                route.body() == null ? null : route.body().replace("NEW", name).replace("TOKEN", owner.token());
        return caller.send(route.method(), path, body);
    }

    private static Http withCsrfToken(Http caller) {
        return caller.with("Cookie", "XSRF-TOKEN=t").with(CSRF, "t");
    }

    /** Earlier games are left out, since their deadlines can pass at any moment. */
    private List<Map<String, Object>> contents(long game) {
        return site.store.query("""
                SELECT (SELECT COUNT(*) FROM players) p, (SELECT COUNT(*) FROM commands WHERE game_id >= ?) c,
                    (SELECT COUNT(*) FROM tokens WHERE revoked_at IS NULL) t, (SELECT COUNT(*) FROM admin_actions) a,
                    (SELECT SUM(game_id) FROM current_games) g""", game);
    }
}
