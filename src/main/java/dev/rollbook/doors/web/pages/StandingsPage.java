package dev.rollbook.doors.web.pages;

import static java.time.temporal.TemporalAdjusters.previousOrSame;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.StandingsTable;
import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.Period;
import dev.rollbook.record.projections.Standings;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Every game's standings, for anyone to read. The admin console has the same page under its tabs. */
@Controller
class StandingsPage {
    record Row(List<Object> cells, boolean own) {}

    /** A range that lasts until now, one click away. */
    record Span(String name, String since) {}

    private final Standings standings;
    private final Clock clock;

    StandingsPage(Standings standings, Clock clock) {
        this.standings = standings;
        this.clock = clock;
    }

    @GetMapping({"/standings", "/admin/standings"})
    ModelAndView standings(
            Caller caller,
            @RequestParam @Nullable String type,
            @RequestParam(defaultValue = "") String since,
            @RequestParam(defaultValue = "") String until,
            Paging paging,
            Language language) {
        String shown =
                type != null ? type : standings.types().stream().findFirst().orElse("");
        ModelAndView page = new ModelAndView("standings")
                .addObject("type", shown)
                .addObject("since", since)
                .addObject("until", until)
                .addObject("spans", spans(language));
        Period period;
        try {
            period = Period.of(since, until);
        } catch (Rejection refusal) {
            // The form stays, so that the dates can be mended.
            page.addObject("refusal", language.text(refusal.reason())).setStatus(HttpStatus.UNPROCESSABLE_CONTENT);
            return page;
        }
        Page<Record> rows = paging.byOffset((limit, skip) -> standings.of(shown, period, limit, skip));
        addTable(page, shown, rows, caller.player(), language);
        return page;
    }

    private void addTable(
            ModelAndView page, String type, Page<Record> rows, @Nullable Player reader, Language language) {
        Ranking ranking = standings.ranking(type);
        StandingsTable table = StandingsTable.of(type, ranking, rows.items(), language);
        int player = ranking.columns().indexOf("player");
        page.addObject("columns", table.headings())
                .addObject(
                        "rows",
                        new Page<>(table.rows(), rows.next())
                                .map(cells -> new Row(
                                        cells,
                                        reader != null
                                                && player >= 0
                                                && reader.name().equals(cells.get(player)))));
    }

    private List<Span> spans(Language language) {
        LocalDate today = LocalDate.now(clock);
        return List.of(
                new Span(language.text("page.standings.always"), ""),
                new Span(
                        language.text("page.standings.month"),
                        today.withDayOfMonth(1).toString()),
                new Span(
                        language.text("page.standings.week"),
                        today.with(previousOrSame(DayOfWeek.MONDAY)).toString()));
    }
}
