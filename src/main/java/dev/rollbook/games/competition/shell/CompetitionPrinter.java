package dev.rollbook.games.competition.shell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.PrintedTable;
import dev.rollbook.doors.shell.commands.SiteAddress;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Printable;
import dev.rollbook.engine.Lists;
import dev.rollbook.games.competition.CompetitionProjection;
import dev.rollbook.games.competition.CompetitionView;
import dev.rollbook.games.competition.CompetitionViews;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.record.journal.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

@PerTerminal
final class CompetitionPrinter {

    private final CompetitionViews views;
    private final SiteAddress site;
    private final Console console;

    CompetitionPrinter(CompetitionViews views, SiteAddress site, Console console) {
        this.views = views;
        this.site = site;
        this.console = console;
    }

    /** As CSV it is the table alone. */
    void show(Game<Competition, ?, ?> game) {
        CompetitionView view = views.of(game, console.language(), true);
        PrintedTable table = console.table("table.competition", view.table(), this::cells);
        if (console.isCsv()) {
            console.result(view, table);
            return;
        }
        List<String> lines = new ArrayList<>();
        lines.add("#" + view.game() + " " + view.situation(console.language()));
        if (view.round() == 0) {
            view.entrants().forEach(name -> lines.add("  " + Printable.of(name)));
        } else if (view.format().equals("league")) {
            lines.addAll(Lists.with(table.lines(), ""));
            lines.addAll(fixtures(view.fixturesOf(view.round())).lines());
        } else {
            lines.addAll(fixtures(view.fixtures()).lines());
        }
        view.rulings().forEach(ruling -> lines.add(ruling.text()));
        if (view.invite() != null) {
            lines.add(console.text("competition.link", site.of(GameLink.Kind.INVITE.path(view.invite()))));
        }
        console.result(view, lines);
        if (!game.state().isOver()) {
            console.hint("competition.hint." + view.phase());
        }
    }

    void showRound(Game<Competition, ?, ?> game, int round) {
        CompetitionView view = views.of(game, console.language(), true);
        console.result(view.fixturesOf(round), fixtures(view.fixturesOf(round)));
    }

    void list(List<CompetitionProjection.CompetitionRow> rows) {
        Language language = console.language();
        console.list(
                "table.competitions",
                rows,
                row -> List.of(
                        row.gameId(),
                        row.title(),
                        language.word("competition.format", row.format()),
                        language.word("type", row.type()),
                        language.word("competition.phase", row.phase()),
                        row.round() + "/" + row.rounds()));
    }

    private List<Object> cells(CompetitionView.TableRow row) {
        String note = row.withdrawn() ? console.text("competition.withdrawn") : "";
        return List.of(row.rank(), row.player(), row.points(), row.played(), row.won(), row.drawn(), row.lost(), note);
    }

    private PrintedTable fixtures(List<CompetitionView.FixtureView> fixtures) {
        return console.table(
                "table.fixtures",
                fixtures,
                fixture -> List.of(
                        fixture.fixture(),
                        fixture.round(),
                        requireNonNull(fixture.players().get(0)),
                        requireNonNullElse(fixture.players().get(1), ""),
                        Objects.toString(fixture.game(), ""),
                        fixture.result() == null && fixture.deadline() != null
                                ? console.text("competition.by", console.time(fixture.deadline()))
                                : fixture.inWords(console.language())));
    }
}
