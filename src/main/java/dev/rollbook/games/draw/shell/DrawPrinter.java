package dev.rollbook.games.draw.shell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.PrintedTable;
import dev.rollbook.doors.shell.commands.SiteAddress;
import dev.rollbook.engine.Lists;
import dev.rollbook.games.draw.DrawSummary;
import dev.rollbook.games.draw.DrawTexts;
import dev.rollbook.games.draw.DrawTimes;
import dev.rollbook.games.draw.DrawView;
import dev.rollbook.games.draw.DrawViews;
import dev.rollbook.games.draw.EntrantView;
import dev.rollbook.games.draw.lists.Alike;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawPhase;
import dev.rollbook.record.journal.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows a draw to its organiser at a terminal. */
@PerTerminal
final class DrawPrinter {

    /** A longer list would push everything else off the screen. */
    private static final int ROWS_SHOWN = 300;

    private static final int ALIKE_SHOWN = 20;

    private final DrawViews views;
    private final Console console;
    private final SiteAddress site;

    DrawPrinter(DrawViews views, Console console, SiteAddress site) {
        this.views = views;
        this.console = console;
        this.site = site;
    }

    /** An open draw is shown with its list, a sealed one by its announcement, and a drawn one with its picks. */
    void show(Game<Draw, ?, ?> game, @Nullable String warning) {
        Draw draw = game.state();
        DrawView view = views.of(game, organiser(), warning);
        List<String> lines = switch (draw.phase()) {
            case OPEN -> whileOpen(game, view);
            case SEALED -> requireNonNull(view.announcement()).lines().toList();
            case DRAWN -> {
                String code = console.text(
                        "draw.announce.code", requireNonNull(draw.seal()).code());
                yield Lists.join(List.of(situation(game), code), view.result().lines(console.language(), draw));
            }
            case CANCELLED -> List.of(situation(game));
        };
        console.result(view, lines);
        if (warning != null) {
            console.notice("draw.shell.warning", warning);
        }
        if (draw.phase() == DrawPhase.SEALED) {
            console.notice(
                    draw.round().isPresent() ? "draw.shell.post-by-then" : "draw.shell.post-then-roll", game.number());
        }
    }

    /** Says what changed, where the whole draw would be too much. */
    void showChange(Game<Draw, ?, ?> game, String change) {
        console.result(view(game), List.of(change, situation(game)));
    }

    void showLinks(Game<Draw, ?, ?> game) {
        DrawView view = view(game);
        String privateLink = console.text("draw.shell.private-link", requireNonNullElse(view.organiserUrl(), "-"));
        console.result(view, Lists.with(link(view), privateLink));
    }

    void showEntrants(Game<Draw, ?, ?> game) {
        List<EntrantView> entrants = views.entrants(game);
        console.result(entrants, table(entrants));
    }

    void showPicks(Game<Draw, ?, ?> game) {
        DrawView view = view(game);
        List<List<Object>> rows = view.result().rows(console.language(), game.state());
        console.result(
                view, console.table("table.draw-result", rows, row -> row).uncut());
    }

    List<String> alike(Game<Draw, ?, ?> game) {
        List<Alike> groups = views.alike(game);
        List<String> lines = groups.stream()
                .limit(ALIKE_SHOWN)
                .map(group -> console.text(
                        group.same() ? "draw.shell.same" : "draw.shell.alike",
                        group.entrants().stream()
                                .limit(ALIKE_SHOWN)
                                .map(one -> DrawTexts.entrant(console.language(), one.number(), one.name()))
                                .collect(joining(", "))))
                .toList();
        return groups.size() > ALIKE_SHOWN
                ? Lists.with(lines, console.text("draw.shell.more-alike", groups.size() - ALIKE_SHOWN))
                : lines;
    }

    String situation(Game<Draw, ?, ?> game) {
        return console.text(
                "draw.shell.situation", game.number(), DrawTexts.situation(console.language(), game.state()));
    }

    private List<String> whileOpen(Game<Draw, ?, ?> game, DrawView view) {
        DrawSummary draw = view.summary();
        List<EntrantView> shown = views.named(
                game, game.state().entrants().stream().limit(ROWS_SHOWN).toList());
        List<String> lines = new ArrayList<>(table(shown).lines());
        if (draw.entrants() > ROWS_SHOWN) {
            lines.add(console.text("draw.shell.more", draw.entrants() - ROWS_SHOWN));
        }
        lines.addAll(alike(game));
        lines.add("");
        lines.add(situation(game));
        lines.add(console.text("draw.shell.prizes", String.join(" | ", draw.prizes()), draw.alternates()));
        if (draw.closesAt() != null) {
            lines.add(console.text("draw.shell.closes", DrawTimes.shown(draw.closesAt(), console.zone())));
        }
        lines.addAll(link(view));
        lines.add(console.text(draw.byLink() ? "draw.shell.who-by-link" : "draw.shell.who"));
        return lines;
    }

    private List<String> link(DrawView view) {
        return Stream.ofNullable(view.url())
                .map(url -> console.text(view.summary().byLink() ? "draw.shell.entry-link" : "draw.shell.link", url))
                .toList();
    }

    private PrintedTable table(List<EntrantView> entrants) {
        return console.table(
                        "table.draw-entrants",
                        entrants,
                        entrant -> List.of(
                                entrant.number(),
                                requireNonNullElse(entrant.name(), console.text("draw.forgotten")),
                                entrant.tickets()))
                .uncut();
    }

    private DrawView view(Game<Draw, ?, ?> game) {
        return views.of(game, organiser());
    }

    private DrawViews.Reader organiser() {
        return new DrawViews.Reader(console.language(), console.zone(), site::of, true);
    }
}
