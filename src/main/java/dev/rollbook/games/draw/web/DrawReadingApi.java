package dev.rollbook.games.draw.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Csv;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.http.Download;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.DrawView;
import dev.rollbook.games.draw.DrawViews;
import dev.rollbook.games.draw.EntrantView;
import dev.rollbook.games.draw.StoredDraws;
import dev.rollbook.games.draw.lists.Alike;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawPhase;
import dev.rollbook.games.draw.rules.Entrant;
import dev.rollbook.proof.archive.Exporter;
import dev.rollbook.record.journal.Game;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The routes that only read a draw. */
@Tag(name = "Draws")
@RestController
@RequestMapping("/api/v1/draws/{game}")
class DrawReadingApi {

    private static final int PAGE = 50;
    private static final int LONGEST_PAGE = 5000;

    private final StoredDraws stored;
    private final DrawViews views;
    private final DrawAccess access;
    private final Exporter exporter;

    DrawReadingApi(StoredDraws stored, DrawViews views, DrawAccess access, Exporter exporter) {
        this.stored = stored;
        this.views = views;
        this.access = access;
        this.exporter = exporter;
    }

    @Operation(summary = "A draw as it stands")
    @GetMapping
    DrawView draw(@PathVariable long game, DrawLink link) {
        DrawViews.Reader reader = access.reader(game, link);
        return views.of(stored.get(game), reader);
    }

    @Operation(summary = "Those who are in, by their numbers")
    @GetMapping("/entrants")
    Page<EntrantView> entrants(
            @PathVariable long game,
            DrawLink link,
            @Parameter(description = "The `next` of the page before") @RequestParam @Nullable String cursor,
            @Parameter(description = "How many items: 1 to 5000, or 50 if left out") @RequestParam @Nullable
                    Integer limit,
            @Parameter(description = "A part of the name") @RequestParam(defaultValue = "") String name,
            @RequestParam(defaultValue = "") String entry) {
        access.reader(game, link);
        int size = requireNonNullElse(limit, PAGE);
        if (size < 1 || size > LONGEST_PAGE) {
            throw new Rejection("request.limit", size, LONGEST_PAGE);
        }
        long after = requireNonNullElse(new Paging(cursor, null).number(), 0L);
        Game<Draw, ?, ?> draw = stored.get(game);
        List<Entrant> candidates = draw.state().entrants().stream()
                .filter(entrant -> entrant.number() > after
                        && (entry.isEmpty() || entrant.entry().equals(entry)))
                .limit(name.isEmpty() ? size + 1 : Long.MAX_VALUE)
                .toList();
        List<EntrantView> found = views.named(draw, candidates).stream()
                .filter(entrant ->
                        folded(requireNonNullElse(entrant.name(), "")).contains(folded(name)))
                .toList();
        String next = found.size() > size ? String.valueOf(found.get(size - 1).number()) : null;
        return new Page<>(found.stream().limit(size).toList(), next);
    }

    @Operation(summary = "The repeats and look-alikes among the names")
    @GetMapping("/alike")
    Page<Alike> alike(@PathVariable long game, DrawLink link) {
        access.reader(game, link);
        return new Page<>(views.alike(stored.get(game)), null);
    }

    @Operation(summary = "The picks, and what became of each prize, for a spreadsheet")
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = "text/csv"))
    @GetMapping("/csv")
    ResponseEntity<byte[]> resultAsCsv(@PathVariable long game, DrawLink link, Language language) {
        access.reader(game, link);
        Game<Draw, ?, ?> draw = stored.get(game);
        draw.state().require(DrawPhase.DRAWN);
        List<String> headings = List.of(language.text("table.draw-result").split(",", -1));
        ContentDisposition file = ContentDisposition.attachment()
                .filename("draw-" + game + ".csv")
                .build();
        return ResponseEntity.ok()
                .contentType(new MediaType("text", "csv", UTF_8))
                .headers(headers -> headers.setContentDisposition(file))
                .body(Csv.of(headings, views.outcome(draw).rows(language, draw.state()))
                        .getBytes(UTF_8));
    }

    @Operation(
            summary = "The draw and its names as JSON Lines",
            description = "A draw has no secret, so this works in any phase. A sealed one can be finished from it.")
    @GetMapping("/export")
    Download exportDraw(@PathVariable long game, DrawLink link) {
        access.reader(game, link);
        long draw = stored.get(game).number();
        return new Download("draw-" + draw + ".jsonl", (file, meter) -> exporter.export(draw, file, false));
    }

    private static String folded(String name) {
        return Names.tidy(name).toLowerCase(Locale.ROOT);
    }
}
