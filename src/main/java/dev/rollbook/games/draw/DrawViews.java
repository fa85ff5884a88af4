package dev.rollbook.games.draw;

import dev.rollbook.doors.text.Language;
import dev.rollbook.games.draw.lists.Alike;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.Entrant;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.KeptNames;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.store.Store;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Joins a draw with its names and links. */
@Component
public final class DrawViews {

    /**
     * Who is looking.
     *
     * @param address makes a whole address of a page's path
     */
    public record Reader(Language language, ZoneId zone, UnaryOperator<String> address, boolean organises) {}

    private final Store store;
    private final GameLinks links;
    private final Clock clock;

    DrawViews(Store store, GameLinks links, Clock clock) {
        this.store = store;
        this.links = links;
        this.clock = clock;
    }

    public DrawView of(Game<Draw, ?, ?> game, Reader reader) {
        return of(game, reader, null);
    }

    public DrawView of(Game<Draw, ?, ?> game, Reader reader, @Nullable String warning) {
        Draw draw = game.state();
        DrawSummary summary = DrawSummary.of(draw);
        String url = url(game, GameLink.Kind.SHARE, "/draw/", reader);
        return new DrawView(
                game.number(),
                game.stored().header().id(),
                game.version(),
                summary,
                outcome(game),
                game.stored().receipt(),
                Times.now(clock),
                url,
                reader.organises() ? url(game, GameLink.Kind.ORGANISER, "/organise/", reader) : null,
                reader.organises(),
                draw.seal() == null
                        ? null
                        : String.join("\n", DrawTexts.announcement(reader.language(), summary, reader.zone(), url)),
                warning);
    }

    public Outcome outcome(Game<Draw, ?, ?> game) {
        Draw draw = game.state();
        UUID id = game.stored().header().id();
        List<Entrant> picks = draw.picks().stream().map(draw.entrants()::get).toList();
        return Outcome.of(draw, named(game, picks), store.read(tx -> KeptNames.entriesWithAName(tx, id)));
    }

    /** Everyone who is in. */
    public List<EntrantView> entrants(Game<Draw, ?, ?> game) {
        return named(game, game.state().entrants().stream().toList());
    }

    public List<EntrantView> named(Game<Draw, ?, ?> game, List<Entrant> entrants) {
        UUID id = game.stored().header().id();
        List<String> entries = entrants.stream().map(Entrant::entry).distinct().toList();
        return EntrantView.of(entrants, store.read(tx -> KeptNames.of(tx, id, entries)));
    }

    public List<Alike> alike(Game<Draw, ?, ?> game) {
        return Alike.among(entrants(game).stream()
                .flatMap(entrant ->
                        Stream.ofNullable(entrant.name()).map(name -> new Alike.NumberedName(entrant.number(), name))));
    }

    /** Replaces the private link, for when it has got out. */
    public void renewOrganiserLink(long number) {
        links.withdraw(number, GameLink.Kind.ORGANISER);
        links.issue(number, GameLink.Kind.ORGANISER);
    }

    /** A draw gets its links when an organiser first looks at it, so an imported one has them too. */
    private @Nullable String url(Game<Draw, ?, ?> game, GameLink.Kind kind, String page, Reader reader) {
        if (reader.organises() && links.of(game.number(), kind).isEmpty()) {
            links.issueOnce(game.number(), kind);
        }
        return links.of(game.number(), kind)
                .map(token -> reader.address().apply(page + token))
                .orElse(null);
    }
}
