package dev.rollbook.doors.dev;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.http.ContentPolicy;
import dev.rollbook.doors.web.http.SignInCookies;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Seats;
import dev.rollbook.members.Actor;
import dev.rollbook.members.TokenLimits;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Ids;
import dev.rollbook.record.journal.Seated;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.core.Ordered;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.bind.annotation.ResponseStatus;

/** The page of {@code game dev}, which frames each seat's real page. No other server has these routes. */
@Controller
final class DevPages {

    /**
     * @param id differs whenever the frames have to load again
     * @param problem why the last save is not what is shown
     * @param check null while it is running
     */
    record Bench(
            String id,
            @Nullable String problem,
            @Nullable Table table,
            @Nullable Check check) {}

    record Table(String name, Seats range, DevTable.Setup setup, List<Frame> frames) {}

    record Frame(String title, String url) {}

    record Check(boolean passed, List<String> lines) {}

    private final String id = Ids.next().toString();
    private final Workbench workbench;
    private final Build build;
    private final Tokens tokens;
    private final SignInCookies cookies;
    private final GameLinks links;

    DevPages(Workbench workbench, Build build, Tokens tokens, SignInCookies cookies, GameLinks links) {
        this.workbench = workbench;
        this.build = build;
        this.tokens = tokens;
        this.cookies = cookies;
        this.links = links;
    }

    /** The usual policy, so that what works here works on a real server, but with frames among the bench's own names. */
    @Bean
    static FilterRegistrationBean<Filter> framing() {
        String policy = ContentPolicy.allowingFrames("http://%1$s:* http://*.%1$s:*".formatted(Workbench.HOST));
        FilterRegistrationBean<Filter> filter = new FilterRegistrationBean<>((request, response, chain) -> {
            ((HttpServletResponse) response).setHeader(ContentPolicy.HEADER, policy);
            chain.doFilter(request, response);
        });
        filter.setAsyncSupported(true);
        filter.setOrder(Ordered.HIGHEST_PRECEDENCE);
        return filter;
    }

    @GetMapping("/dev")
    String page(HttpServletRequest request) {
        return request.getServerName().equals(Workbench.HOST)
                ? "dev"
                : "redirect:http://" + Workbench.HOST + ":" + request.getServerPort() + "/dev";
    }

    @GetMapping("/dev/bench")
    @ResponseBody
    Bench bench(Language language, HttpServletRequest request) {
        Reason problem = workbench.problem();
        return new Bench(
                id + build.table().map(table -> "/" + table.game().number()).orElse(""),
                problem == null ? null : String.join("\n", GameSource.explain(problem, language)),
                build.table()
                        .map(table -> view(table, language, request.getServerPort()))
                        .orElse(null),
                build.checked()
                        .map(result -> new Check(result.fault() == null, result.lines(language)))
                        .orElse(null));
    }

    /** Signs the frame in as that seat's player. Seat 0 watches by a share link. */
    @GetMapping("/dev/seats/{seat}")
    void sit(@PathVariable int seat, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Game<?, ?, ?> game = table().game();
        if (seat < 0 || seat > Seated.playersOf(game).size()) {
            throw new Rejection("match.no-such-seat", seat);
        }
        if (seat == 0) {
            response.sendRedirect(GameLink.Kind.SHARE.path(links.issue(game.number(), GameLink.Kind.SHARE)));
            return;
        }
        Tokens.Issued issued = tokens.issueToPlayer(Actor.inShell(), table().player(seat), TokenLimits.UNLIMITED, null);
        String page = game.state() instanceof Seated ? "/matches/" : "/play/" + game.type() + "?game=";
        response.sendRedirect(page + game.number() + "#page-key="
                + cookies.signIn(request, response, issued.token(), issued.secret()));
    }

    @PostMapping("/dev/new")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void start(@RequestBody DevTable.Setup setup) {
        table().start(setup);
    }

    @PostMapping("/dev/undo")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void undo() {
        table().undo();
    }

    @PostMapping("/dev/bot")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void moveForOne() {
        table().moveForOne();
    }

    private DevTable table() {
        return build.table().orElseThrow(() -> Rejection.conflict("dev.no-game"));
    }

    private static Table view(DevTable table, Language language, int port) {
        int seats = Seated.playersOf(table.game()).size();
        IntStream watcher = seats > 1 ? IntStream.of(0) : IntStream.empty();
        return new Table(
                language.word("type", table.definition().type()),
                table.definition().seats(),
                table.setup(),
                IntStream.concat(IntStream.rangeClosed(1, seats), watcher)
                        .mapToObj(seat -> new Frame(
                                language.text(seat == 0 ? "dev.spectator" : "dev.seat", seat),
                                "http://%s:%d/dev/seats/%d".formatted(Workbench.hostOf(seat), port, seat)))
                        .toList());
    }
}
