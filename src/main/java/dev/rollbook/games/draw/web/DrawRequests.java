package dev.rollbook.games.draw.web;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.api.Requests;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.NewDraw;
import dev.rollbook.games.draw.lists.NamedEntrant;
import dev.rollbook.games.draw.rules.PublicNumbers;
import dev.rollbook.record.journal.Times;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies that the draw's routes take. */
final class DrawRequests {

    record GivenEntrant(
            @Schema(requiredMode = REQUIRED) @Nullable String name,

            @Schema(description = "1 if left out") @Nullable Integer tickets) {}

    record GivenNumbers(Integer count, Integer highest, String description) {

        PublicNumbers source() {
            return new PublicNumbers(count, highest, description);
        }
    }

    record GivenDraw(
            String title,

            List<@Nullable String> prizes,

            @Nullable Integer alternates,

            @Schema(description = "How and by when to claim a prize") @Nullable
            String rule,

            @Nullable List<@Nullable GivenEntrant> entrants,

            @Schema(description = "When the list seals itself") @Nullable
            String closesAt,

            @Schema(description = "The earliest time for the round") @Nullable
            String drawAt,

            @Schema(description = "Dice or a lottery, in place of drand") @Nullable
            GivenNumbers numbers,

            @Schema(description = "Whether people may enter themselves. If left out, whether there is a `closesAt`")
            @Nullable
            Boolean byLink) {

        NewDraw wanted() {
            return new NewDraw(
                    title,
                    prizes.stream()
                            .map(prize -> Requests.required("prizes", prize))
                            .toList(),
                    requireNonNullElse(alternates, 0),
                    requireNonNullElse(rule, ""),
                    numbers == null ? null : numbers.source(),
                    requireNonNullElse(byLink, closesAt != null),
                    closesAt == null ? null : Times.parse("closesAt", closesAt, true),
                    drawAt == null ? null : Times.parse("drawAt", drawAt, false));
        }
    }

    record GivenEntrants(List<@Nullable GivenEntrant> entrants) {}

    record OwnEntry(
            String name,

            @Schema(description = "16 random bytes that the entrant drew, in lower-case hex")
            String salt) {}

    record GivenValue(
            @Schema(description = "The round's signature, or the numbers")
            String value) {}

    record GivenPass(Integer number, String reason) {}

    record NamesToForget(
            @Nullable Integer number,

            @Schema(description = "True, in place of a number") @Nullable
            Boolean all) {}

    /** What an idempotency key is held to. It has no names: its hash is stored, and could give a forgotten one away. */
    record Nameless(@Nullable NewDraw draw, List<Integer> tickets) {}

    private DrawRequests() {}

    /** A fault names the entrant's place in the list, from 1. */
    static List<NamedEntrant> named(@Nullable List<@Nullable GivenEntrant> given, Language language) {
        List<NamedEntrant> entrants = new ArrayList<>();
        for (GivenEntrant entrant : given == null ? List.<GivenEntrant>of() : given) {
            GivenEntrant present = Requests.required("entrants", entrant);
            String name = Requests.required("name", present.name());
            try {
                entrants.add(new NamedEntrant(name, requireNonNullElse(present.tickets(), 1)));
            } catch (Rejection e) {
                throw new Rejection("draw.bad-entrant", entrants.size() + 1, language.text(e.reason()));
            }
        }
        return entrants;
    }
}
