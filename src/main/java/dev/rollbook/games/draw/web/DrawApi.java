package dev.rollbook.games.draw.web;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.BeaconRelays;
import dev.rollbook.games.draw.DrawView;
import dev.rollbook.games.draw.DrawViews;
import dev.rollbook.games.draw.Draws;
import dev.rollbook.games.draw.NewDraw;
import dev.rollbook.games.draw.StoredDraws;
import dev.rollbook.games.draw.lists.NamedEntrant;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.web.DrawRequests.GivenDraw;
import dev.rollbook.games.draw.web.DrawRequests.GivenEntrants;
import dev.rollbook.games.draw.web.DrawRequests.GivenPass;
import dev.rollbook.games.draw.web.DrawRequests.GivenValue;
import dev.rollbook.games.draw.web.DrawRequests.Nameless;
import dev.rollbook.games.draw.web.DrawRequests.NamesToForget;
import dev.rollbook.games.draw.web.DrawRequests.OwnEntry;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The routes that change a draw. */
@Tag(name = "Draws")
@RestController
@RequestMapping("/api/v1/draws")
class DrawApi {

    private final Draws draws;
    private final StoredDraws stored;
    private final DrawViews views;
    private final DrawAccess access;
    private final BeaconRelays relays;

    DrawApi(Draws draws, StoredDraws stored, DrawViews views, DrawAccess access, BeaconRelays relays) {
        this.draws = draws;
        this.stored = stored;
        this.views = views;
        this.access = access;
        this.relays = relays;
    }

    @Operation(summary = "Open a prize draw", description = "`warning` says so if no relay of drand answers.")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<DrawView> openDraw(Player player, @RequestBody GivenDraw body, Retry retry, Language language) {
        NewDraw wanted = body.wanted();
        List<NamedEntrant> entrants = DrawRequests.named(body.entrants(), language);
        String warning = relays.warningFor(wanted, language);
        Game<Draw, ?, ?> game = draws.open(player, wanted, entrants, guard(retry, wanted, entrants));
        return ResponseEntity.created(URI.create("/api/v1/draws/" + game.number()))
                .body(views.of(game, access.organiser(game.number(), new DrawLink(null)), warning));
    }

    @Operation(summary = "Add entrants to an open draw: all of them, or none")
    @PostMapping("/{game}/entrants")
    DrawView addEntrants(
            @PathVariable long game, DrawLink link, @RequestBody GivenEntrants body, Retry retry, Language language) {
        DrawViews.Reader organiser = access.organiser(game, link);
        List<NamedEntrant> entrants = DrawRequests.named(body.entrants(), language);
        return views.of(draws.add(game, entrants, guard(retry, null, entrants)), organiser);
    }

    @Operation(summary = "Take an entrant off an open draw, and forget the name")
    @DeleteMapping("/{game}/entrants/{number}")
    DrawView removeEntrant(@PathVariable long game, @PathVariable int number, DrawLink link) {
        DrawViews.Reader organiser = access.organiser(game, link);
        return views.of(draws.remove(game, number), organiser);
    }

    @Operation(
            summary = "Enter a draw by its link, with no account",
            description = "The same name and salt again give the same entry.")
    @PostMapping("/{game}/enter")
    Draws.EntryReceipt enterDraw(@PathVariable long game, DrawLink link, @RequestBody OwnEntry body) {
        access.reader(game, link);
        return draws.enter(game, body.name(), body.salt());
    }

    @Operation(
            summary = "Fix the list and its round for good",
            description = "Post the `announcement` before `drawAt`.")
    @PostMapping("/{game}/seal")
    DrawView sealDraw(@PathVariable long game, DrawLink link) {
        DrawViews.Reader organiser = access.organiser(game, link);
        return views.of(draws.seal(game), organiser);
    }

    @Operation(summary = "Cancel a draw that is not sealed")
    @PostMapping("/{game}/cancel")
    DrawView cancelDraw(@PathVariable long game, DrawLink link) {
        DrawViews.Reader organiser = access.organiser(game, link);
        return views.of(draws.cancel(game), organiser);
    }

    @Operation(
            summary = "Give a sealed draw its value",
            description = "Anyone with the link can deliver drand's signature. Only an organiser gives numbers.")
    @PostMapping("/{game}/settle")
    DrawView settleDraw(@PathVariable long game, DrawLink link, @RequestBody GivenValue body) {
        DrawViews.Reader reader = access.reader(game, link);
        if (stored.get(game).state().terms().numbers() != null) {
            access.organiser(game, link);
        }
        return views.of(draws.settle(game, body.value()), reader);
    }

    @Operation(summary = "Pass over a winner who has not claimed their prize")
    @PostMapping("/{game}/pass")
    DrawView passWinner(@PathVariable long game, DrawLink link, @RequestBody GivenPass body) {
        DrawViews.Reader organiser = access.organiser(game, link);
        return views.of(draws.pass(game, body.number(), body.reason()), organiser);
    }

    @Operation(summary = "Erase one entrant's name, or all", description = "The code and every receipt still hold.")
    @PostMapping("/{game}/forget")
    DrawView forgetNames(@PathVariable long game, DrawLink link, @RequestBody NamesToForget body) {
        DrawViews.Reader organiser = access.organiser(game, link);
        if ((body.number() != null) == Boolean.TRUE.equals(body.all())) {
            throw new Rejection("draw.forget-whom");
        }
        return views.of(draws.forget(game, body.number()), organiser);
    }

    @Operation(summary = "Replace the organiser's private link")
    @PostMapping("/{game}/organiser-link")
    DrawView renewOrganiserLink(@PathVariable long game, DrawLink link) {
        DrawViews.Reader organiser = access.organiser(game, link);
        Game<Draw, ?, ?> draw = stored.get(game);
        views.renewOrganiserLink(game);
        return views.of(draw, organiser);
    }

    private static Guard guard(Retry retry, @Nullable NewDraw draw, List<NamedEntrant> entrants) {
        return retry.guard(
                new Nameless(draw, entrants.stream().map(NamedEntrant::tickets).toList()), null);
    }
}
