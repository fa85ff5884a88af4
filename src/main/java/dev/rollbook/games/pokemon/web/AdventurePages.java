package dev.rollbook.games.pokemon.web;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.games.pokemon.AdventureFrames;
import dev.rollbook.games.pokemon.AdventureView;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.games.pokemon.NextAdventures;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;

@Controller
class AdventurePages extends GameOnWeb {

    private static final String ADVENTURES_PER_PAGE = "10";

    private final CurrentGames current;
    private final NextAdventures next;

    private final HoldingsApi holdings;

    AdventurePages(CurrentGames current, NextAdventures next, HoldingsApi holdings) {
        super(PokemonRules.TYPE, "/adventure", AdventureView.class);
        this.next = next;
        this.current = current;

        this.holdings = holdings;
    }

    @GetMapping("/adventure")
    String adventure(Caller caller, Model model) {
        Optional.ofNullable(caller.player())
                .flatMap(player -> current.number(player, type).or(() -> next.justCleared(player)))
                .ifPresent(game -> model.addAttribute("current", game));
        model.addAttribute("catalogue", CurrentCatalogue.get());
        return "games/pokemon/page";
    }

    @Override
    public Optional<Onward> onward(Player player, Language language) {
        return next.justCleared(player)
                .map(game -> new Onward(page + "?game=" + game, language.text("script.adventure.onward")));
    }

    @Override
    public List<String> publicRoutes() {
        return List.of("/api/v1/catalogue");
    }

    @Override
    public Optional<String> currentField() {
        return Optional.of("currentAdventure");
    }

    @Override
    public Optional<List<?>> frames(Game<?, ?, ?> game, Language language) {
        return Optional.of(AdventureFrames.of(game.as(PokemonRules.V1), language));
    }

    @Override
    public List<Listing> listings(Player player, Map<String, String> cursors, Language language) {
        return List.of(
                new Listing(
                        "pokeball",
                        language.text("page.admin.pokeball"),
                        language.text("page.columns.pokemon"),
                        "adventures",
                        holdings.myPokemon(player, true, new Paging(cursors.get("adventures"), ADVENTURES_PER_PAGE))
                                .map(held -> new Listing.Row(
                                        requireNonNull(held.game()),
                                        List.of(language.choose(held.nameKo(), held.nameEn()), held.power(), held.hp()),
                                        null))),
                new Listing(
                        "items",
                        language.text("page.admin.items"),
                        language.text("page.columns.items"),
                        "bags",
                        holdings.myItems(player, true, new Paging(cursors.get("bags"), ADVENTURES_PER_PAGE))
                                .map(held -> new Listing.Row(
                                        requireNonNull(held.game()),
                                        List.of(language.choose(held.nameKo(), held.nameEn()), "+" + held.power()),
                                        null))));
    }
}
