package dev.rollbook.games.draw.web;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.games.draw.BeaconRelays;
import dev.rollbook.games.draw.lists.ListChoices;
import dev.rollbook.games.draw.lists.ListPreview;
import dev.rollbook.games.draw.lists.ListReader;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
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

    @ParameterObject
    record ListQuery(
            @Parameter(description = "The names: a heading, or a column's number. `1+2` joins two") @Nullable
            String column,

            @Parameter(description = "The same for the tickets, or `none`") @Nullable
            String tickets,

            @Parameter(description = "Whether there is a row of headings") @Nullable
            Boolean header,

            @Parameter(description = "Such as `UTF-8` or `windows-949`") @Nullable
            String encoding,

            @Nullable String sheet) {

        ListChoices choices() {
            return new ListChoices(given(column), given(tickets), header, given(encoding), given(sheet));
        }

        private static @Nullable String given(@Nullable String value) {
            return value == null || value.isBlank() ? null : value;
        }
    }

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
    ListPreview readList(ListQuery query, @RequestBody(required = false) byte @Nullable [] file, Language language) {
        return ListReader.read(requireNonNullElse(file, new byte[0]), query.choices(), language);
    }

    @Operation(summary = READ + ", with an organiser's link")
    @PostMapping(path = "/draws/{game}/lists", consumes = MediaType.APPLICATION_OCTET_STREAM_VALUE)
    ListPreview readListForDraw(
            Caller caller,
            @PathVariable long game,
            DrawLink link,
            ListQuery query,
            @RequestBody(required = false) byte @Nullable [] file,
            Language language) {
        access.organiser(caller, game, link, language);
        return readList(query, file, language);
    }

    @Operation(summary = "Whether a relay of drand answers this server")
    @GetMapping("/draw-beacon")
    BeaconReach beacon() {
        return new BeaconReach(relays.anyAnswers());
    }
}
