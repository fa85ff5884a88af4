package dev.rollbook.doors.web.api;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.projections.Period;
import dev.rollbook.record.projections.Standings;
import dev.rollbook.record.store.Store;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Public")
@SecurityRequirements
@RestController
class PublicApi {
    record Health(String status) {}

    private final Store store;
    private final Standings standings;

    PublicApi(Store store, Standings standings) {
        this.store = store;
        this.standings = standings;
    }

    @Operation(summary = "200 if the database answers, else 503")
    @GetMapping("/health")
    Health health() {
        store.checkReady();
        return new Health("up");
    }

    @Operation(
            summary = "The standings of a game, over ranked games",
            description =
                    "Each game has its own fields. `since` and `until` are dates in UTC, which count whole, or times.")
    @GetMapping("/api/v1/standings/{type}")
    Page<Object> standings(
            @PathVariable String type,
            @RequestParam @Nullable String since,
            @RequestParam @Nullable String until,
            Paging paging) {
        if (!standings.types().contains(type)) {
            throw new Rejection("request.not-found", "/api/v1/standings/" + Characters.excerpt(type));
        }
        Period period = Period.of(since, until);
        return paging.byOffset((limit, skip) -> List.copyOf(standings.of(type, period, limit, skip)));
    }
}
