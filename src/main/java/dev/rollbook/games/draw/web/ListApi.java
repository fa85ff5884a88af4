package dev.rollbook.games.draw.web;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.games.draw.BeaconRelays;
import dev.rollbook.games.draw.lists.ListChoices;
import dev.rollbook.games.draw.lists.ListPreview;
import dev.rollbook.games.draw.lists.ListReader;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** What an organiser asks before a draw has its list. Nothing here is stored. */
@Tag(name = "Draws")
@RestController
@RequestMapping("/api/v1")
class ListApi {

    record BeaconReach(boolean reachable) {}

    private static final String READ = "Read entrants from pasted text, CSV or an .xlsx file";

    private final DrawAccess access;
    private final BeaconRelays relays;

    ListApi(DrawAccess access, BeaconRelays relays) {
        this.access = access;
        this.relays = relays;
    }

    @Operation(summary = READ, description = "Nothing is stored. With a `question`, choose and send it again.")
    @PostMapping(path = "/draw-lists", consumes = MediaType.APPLICATION_OCTET_STREAM_VALUE)
    ListPreview readList(
            ListChoices choices, @RequestBody(required = false) byte @Nullable [] file, Language language) {
        return ListReader.read(requireNonNullElse(file, new byte[0]), choices, language);
    }

    @Operation(summary = READ + ", with an organiser's link")
    @PostMapping(path = "/draws/{game}/lists", consumes = MediaType.APPLICATION_OCTET_STREAM_VALUE)
    ListPreview readListForDraw(
            @PathVariable long game,
            DrawLink link,
            ListChoices choices,
            @RequestBody(required = false) byte @Nullable [] file,
            Language language) {
        access.organiser(game, link);
        return readList(choices, file, language);
    }

    @Operation(summary = "Whether a relay of drand answers this server")
    @GetMapping("/draw-beacon")
    BeaconReach beacon() {
        return new BeaconReach(relays.anyAnswers());
    }
}
