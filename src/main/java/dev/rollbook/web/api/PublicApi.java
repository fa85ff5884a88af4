package dev.rollbook.web.api;

import dev.rollbook.games.pokemon.Catalogue;
import dev.rollbook.journal.Journal;
import dev.rollbook.play.CurrentCatalogue;
import dev.rollbook.projections.Standings;
import dev.rollbook.store.Store;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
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
        store.read(Journal::latestNumber);
        return new Health("up");
    }

    @Operation(summary = "The Pokémon, weapons, items and places that a new adventure has")
    @GetMapping("/api/v1/catalogue")
    Catalogue catalogue() {
        return CurrentCatalogue.get();
    }

    @Operation(summary = "Cars by wins, then by win rate, over ranked races")
    @GetMapping("/api/v1/standings/race")
    Page<Standings.Car> raceStandings(Paging paging) {
        return paging.byOffset(standings::cars);
    }

    @Operation(summary = "Players by adventures cleared, then by fewest turns, over ranked adventures")
    @GetMapping("/api/v1/standings/pokemon")
    Page<Standings.Trainer> pokemonStandings(Paging paging) {
        return paging.byOffset(standings::trainers);
    }
}
