package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameInShell;
import dev.rollbook.doors.shell.NamedValues;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.text.Stories;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.MoveView;
import dev.rollbook.doors.views.TableView;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.engine.Lists;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.Times;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springframework.beans.factory.ObjectProvider;

/** Shows the current player what a command did to a game, and what to type next. */
@PerTerminal
public final class Moves {

    private final Console console;
    private final Stories stories;
    private final GameViews views;
    private final CurrentPlayer currentPlayer;
    private final ObjectProvider<GameInShell> games;
    private final Games journal;
    private final Clock clock;

    Moves(
            Console console,
            Stories stories,
            GameViews views,
            CurrentPlayer currentPlayer,
            ObjectProvider<GameInShell> games,
            Games journal,
            Clock clock) {
        this.console = console;
        this.stories = stories;
        this.views = views;
        this.currentPlayer = currentPlayer;
        this.games = games;
        this.journal = journal;
        this.clock = clock;
    }

    public void show(Game<?, ?, ?> game, List<String> lines) {
        show(game, game.previousVersion(), lines);
    }

    /** With whatever others have done at once after it, as a bot does. */
    public void show(Game<?, ?, ?> moved) {
        Game<?, ?, ?> latest = moved.state() instanceof Seated ? journal.load(moved.number()) : moved;
        show(latest, moved.previousVersion(), storyAfter(moved.previousVersion(), latest));
    }

    void show(Game<?, ?, ?> game, int after, List<String> lines) {
        console.result(console.isJson() ? views.after(after, game, viewer()) : Map.of(), lines);
        noteSaved(game, after);
        hintNext(game);
    }

    List<String> storyAfter(int version, Game<?, ?, ?> game) {
        return stories.between(console.language(), game, seatIn(game), version, game.version());
    }

    /** Shows where a game stands, when nothing has happened. */
    public void showSituation(Game<?, ?, ?> game) {
        showAsItStands(game, situation(game));
        hintNext(game);
    }

    public void showAsItStands(Game<?, ?, ?> game, List<String> lines) {
        console.result(console.isJson() ? views.of(game, viewer()) : Map.of(), lines);
    }

    public List<String> story(Game<?, ?, ?> game) {
        return storyAfter(game.previousVersion(), game);
    }

    public List<String> situation(Game<?, ?, ?> game) {
        List<String> lines = stories.situation(console.language(), game, seatIn(game), game.version());
        return HostedMatch.of(game).isPresent() ? Lists.join(lines, clocks(game)) : lines;
    }

    /** Whom a match waits for, and until when. A page has parts of its own for these. */
    private List<String> clocks(Game<?, ?, ?> game) {
        TableView table = (TableView) requireNonNull(views.of(game, viewer()).beside());
        List<String> lines = new ArrayList<>();
        String awaited = table.seats().stream()
                .filter(TableView.SeatView::awaited)
                .map(TableView.SeatView::player)
                .collect(joining(", "));
        if (!awaited.isEmpty()) {
            lines.add(console.text("table.awaited." + table.phase(), awaited));
        }
        if (table.deadline() != null) {
            lines.add(console.text("table.deadline", console.time(table.deadline())));
            for (TableView.SeatView seat : table.seats()) {
                if (seat.bankMillis() != null && seat.out() == null) {
                    long seconds = seat.bankMillis() / 1000;
                    lines.add(console.text(
                            "table.bank",
                            seat.player(),
                            String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)));
                }
            }
        }
        return lines;
    }

    List<MoveView> open(Game<?, ?, ?> game) {
        return views.moves(game, viewer());
    }

    /** Looking makes nobody a player. */
    public Viewer viewer() {
        return new Viewer(currentPlayer.find().orElse(null), console.language());
    }

    private int seatIn(Game<?, ?, ?> game) {
        return viewer().seatIn(game);
    }

    public void noteSaved(Game<?, ?, ?> game) {
        noteSaved(game, game.previousVersion());
    }

    private void noteSaved(Game<?, ?, ?> game, int after) {
        if (game.state().isOver() || after == 0) {
            console.notice("saved", game.number());
            noteProof(game);
        }
    }

    void noteProof(Game<?, ?, ?> game) {
        if (game.state().isOver()) {
            game.revealedSeed(Times.now(clock))
                    .ifPresentOrElse(
                            seed -> console.notice("saved.seed", seed), () -> console.notice("saved.withheld"));
            console.notice("saved.receipt", game.stored().receipt());
        } else {
            console.notice("saved.commitment", game.stored().header().commitment());
        }
    }

    private void hintNext(Game<?, ?, ?> game) {
        if (!console.showsHints()) {
            return;
        }
        if (game.state().isOver()) {
            console.hint("next.over", game.number());
        }
        games.stream()
                .filter(own -> own.type().equals(game.type()))
                .findFirst()
                .ifPresentOrElse(
                        own -> own.next(game.state())
                                .ifPresent(hint ->
                                        console.hint(hint.code(), hint.details().toArray())),
                        () -> hintMoves(game));
    }

    private void hintMoves(Game<?, ?, ?> game) {
        List<MoveView> open = open(game);
        if (HostedMatch.open(game).isPresent()) {
            console.hint("next.match", game.number());
        } else if (!open.stream().allMatch(MoveView::givesUp)) {
            Map<String, Object> arguments = new LinkedHashMap<>(open.get(0).arguments());
            FieldQuestions.fieldsOf(open.get(0)).forEach(field -> arguments.put(field.name(), "…"));
            console.hint("next.move", NamedValues.typed(open.get(0).move(), arguments));
        } else if (!game.state().isOver()) {
            console.hint("next.wait", game.number());
        }
    }
}
