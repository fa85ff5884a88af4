package dev.rollbook.games.race.web;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Steps;
import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.games.race.RaceHistory;
import dev.rollbook.games.race.RaceView;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;

@Controller
class RacePages extends GameOnWeb {

    private final CurrentGames current;
    private final RaceHistoryApi history;

    RacePages(CurrentGames current, RaceHistoryApi history) {
        super(RaceRules.TYPE, "/race", RaceView.class);
        this.current = current;
        this.history = history;
    }

    @GetMapping("/race")
    String race(Caller caller, Model model) {
        Optional.ofNullable(caller.player())
                .flatMap(player -> current.number(player, type))
                .ifPresent(game -> model.addAttribute("current", game));
        return "games/race/page";
    }

    @Override
    public List<String> publicRoutes() {
        return List.of("/api/v1/races/check");
    }

    @Override
    public Optional<String> currentField() {
        return Optional.of("currentRace");
    }

    @Override
    public Optional<List<?>> frames(Game<?, ?, ?> game, Language language) {
        return Optional.of(
                Steps.of(game.as(RaceRules.LATEST)).stream().map(RaceFrame::of).toList());
    }

    @Override
    public List<Listing> listings(Player player, Map<String, String> cursors, Language language) {
        Page<RaceHistory.Race> races = history.myRaces(player, null, new Paging(cursors.get("cursor"), null));
        return List.of(new Listing(
                "races",
                language.text("page.admin.races"),
                language.text("page.columns.races"),
                "cursor",
                races.map(RacePages::row)));
    }

    private static Listing.Row row(RaceHistory.Race race) {
        return new Listing.Row(
                race.game(),
                List.of(race.round() + " / " + race.rounds(), race.carsInWords(), String.join(", ", race.winners())),
                race.startedAt());
    }
}
