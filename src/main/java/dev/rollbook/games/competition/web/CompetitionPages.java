package dev.rollbook.games.competition.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameTypeView;
import dev.rollbook.doors.views.GameTypeView.OptionView;
import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.games.competition.CompetitionGame;
import dev.rollbook.games.competition.CompetitionView;
import dev.rollbook.games.competition.Competitions;
import dev.rollbook.games.competition.NewCompetition;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.CompetitionRules;
import dev.rollbook.games.competition.rules.People;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.matches.Lobby;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.UriUtils;

@Controller
class CompetitionPages extends GameOnWeb {

    /** A game that two can play, with the options that are the organiser's to choose. */
    record HostableGame(String type, String name, List<OptionView> options) {}

    /** The reader's fixture. {@code state} names the text that says what it waits for, until {@code deadline}. */
    record Due(
            CompetitionView.FixtureView fixture,
            String state,
            @Nullable Instant deadline) {
        static Due of(CompetitionView.FixtureView fixture, Lobby.@Nullable LobbyEntry match) {
            if (match == null) {
                return new Due(
                        fixture,
                        fixture.game() == null ? "seat" : "over",
                        fixture.game() == null ? fixture.deadline() : null);
            }
            return match.phase().equals("open")
                    ? new Due(fixture, match.awaited() ? "seat" : "seated", fixture.deadline())
                    : new Due(fixture, match.awaited() ? "turn" : "playing", match.deadline());
        }
    }

    private final GameTypes types;
    private final Competitions competitions;
    private final Players players;
    private final Lobby lobby;
    private final CompetitionAccess access;

    CompetitionPages(
            GameTypes types, Competitions competitions, Players players, Lobby lobby, CompetitionAccess access) {
        super(CompetitionRules.TYPE, "/competitions", CompetitionGame.CompetitionSummary.class);
        this.types = types;
        this.competitions = competitions;
        this.players = players;
        this.lobby = lobby;
        this.access = access;
    }

    @GetMapping("/competitions")
    ModelAndView form(Caller caller, Language language) {
        List<HostableGame> hostable = types.all().stream()
                .filter(GameTypes::isForTwo)
                .sorted(Comparator.comparing(game -> game.moveNames().isEmpty()))
                .map(game -> new HostableGame(game.type(), language.nameOf(game.type()), optionsOf(game, language)))
                .toList();
        return new ModelAndView("games/competition/new", "hostable", hostable)
                .addObject(
                        "own",
                        caller.isStranger()
                                ? List.of()
                                : competitions.list(caller.isOperator() ? null : caller.player()));
    }

    @GetMapping("/competitions/{game}")
    ModelAndView competition(
            Caller caller,
            @PathVariable long game,
            @RequestParam @Nullable String link,
            @RequestParam @Nullable Integer round) {
        Game<Competition, ?, ?> open = access.open(game);
        CompetitionView view = access.view(open);
        People people = open.state().people();
        Player reader = caller.player();
        String own = reader != null && people.isIn(reader.id()) ? reader.name() : null;
        boolean organises =
                caller.isOperator() || (reader != null && people.organisers().contains(reader.id()));
        String query = Stream.of(view.invite(), link)
                .filter(Objects::nonNull)
                .findFirst()
                .map(token -> "?link=" + UriUtils.encode(token, UTF_8))
                .orElse("");
        Map<Long, Lobby.LobbyEntry> matches = lobby.among(
                view.fixtures().stream()
                        .filter(fixture -> fixture.result() == null)
                        .flatMap(fixture -> Stream.ofNullable(fixture.game()))
                        .toList(),
                reader);
        return new ModelAndView("games/competition/competition", "it", view)
                .addObject("gameType", type)
                .addObject("link", link)
                .addObject("linkQuery", query)
                .addObject("own", own)
                .addObject("matches", matches)
                .addObject("organises", organises)
                .addObject("round", Math.max(1, Math.min(requireNonNullElse(round, view.round()), view.rounds())))
                .addObject("due", own == null || open.state().isOver() ? List.of() : dueFor(own, view, matches));
    }

    @Override
    public Optional<String> pageOf(long game) {
        return Optional.of("/competitions/" + game);
    }

    @Override
    public List<String> publicRoutes() {
        return List.of("/api/v1/competitions/{game}", "/api/v1/competitions/{game}/export");
    }

    @Override
    public boolean vouches(Game<?, ?, ?> game) {
        return game.state() instanceof Competition competition
                && competition.phase() == Competition.Phase.OPEN
                && competition.terms().league() == null
                && !players.ownerOf(game.stored()).hasGuestName();
    }

    @Override
    public Optional<Onward> onward(Player player, Language language) {
        return competitions.list(player).stream()
                .filter(row -> row.phase().matches("open|playing"))
                .findFirst()
                .map(row -> new Onward(
                        "/competitions/" + row.gameId(), language.text("page.competition.onward", row.title())));
    }

    @Override
    public List<Listing> listings(Player player, Map<String, String> cursors, Language language) {
        List<Listing.Row> rows = competitions.list(player).stream()
                .map(row -> new Listing.Row(
                        row.gameId(), List.of(row.title(), language.word("competition.phase", row.phase())), null))
                .toList();
        return rows.isEmpty()
                ? List.of()
                : List.of(new Listing(
                        "competitions",
                        language.nameOf(type),
                        language.text("page.competition.listing"),
                        "competitions",
                        new Page<>(rows, null)));
    }

    private static List<Due> dueFor(String player, CompetitionView view, Map<Long, Lobby.LobbyEntry> matches) {
        return view.fixturesOf(view.round()).stream()
                .filter(fixture -> fixture.result() == null && fixture.players().contains(player))
                .map(fixture -> Due.of(fixture, fixture.game() == null ? null : matches.get(fixture.game())))
                .toList();
    }

    /** The clock's default follows from the length of a round, so its field is left empty. */
    private List<OptionView> optionsOf(GameDefinition<?, ?, ?> game, Language language) {
        return GameTypeView.of(game, types, language).options().stream()
                .filter(field -> !NewCompetition.RESERVED.contains(field.name())
                        && !field.name().equals("revealSeconds"))
                .map(field -> field.name().equals("turnSeconds")
                        ? new OptionView(field.name(), field.label(), field.kind(), null, false, field.choices())
                        : field)
                .toList();
    }
}
