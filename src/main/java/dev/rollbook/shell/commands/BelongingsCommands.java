package dev.rollbook.shell.commands;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.journal.Player;
import dev.rollbook.play.CurrentGames;
import dev.rollbook.projections.Belongings;
import dev.rollbook.projections.HeldItem;
import dev.rollbook.projections.HeldPokemon;
import dev.rollbook.shell.CommandGroup;
import dev.rollbook.shell.Console;
import dev.rollbook.shell.CurrentPlayer;
import dev.rollbook.shell.Tables;
import dev.rollbook.text.Language;
import dev.rollbook.views.ItemView;
import dev.rollbook.views.PokemonView;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class BelongingsCommands implements CommandGroup {

    private final Belongings belongings;
    private final CurrentGames currentGames;
    private final CurrentPlayer currentPlayer;
    private final Console console;
    private final Tables tables;

    BelongingsCommands(
            Belongings belongings,
            CurrentGames currentGames,
            CurrentPlayer currentPlayer,
            Console console,
            Tables tables) {
        this.belongings = belongings;
        this.currentGames = currentGames;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.tables = tables;
    }

    @Command(name = "my-pokemon", group = "play", help = "my-pokemon [--all]")
    public void pokemon(@Option(longName = "all") boolean all) {
        List<HeldPokemon> held = held(all, belongings::allPokemonOf, belongings::pokeballIn);
        console.result(held.stream().map(PokemonView::of).toList(), pokemonTable(held));
    }

    @Command(name = "my-items", group = "play", help = "my-items [--all]")
    public void items(@Option(longName = "all") boolean all) {
        List<HeldItem> held = held(all, belongings::allItemsOf, belongings::bagIn);
        console.result(held.stream().map(ItemView::of).toList(), itemTable(held));
    }

    List<String> pokeballIn(long game) {
        return pokemonTable(belongings.pokeballIn(game));
    }

    List<String> bagIn(long game) {
        return itemTable(belongings.bagIn(game));
    }

    private <T> List<T> held(boolean all, Function<UUID, List<T>> ofPlayer, Function<Long, List<T>> inGame) {
        Player player = currentPlayer.get();
        return all
                ? ofPlayer.apply(player.id())
                : currentGames
                        .currentOrLatest(player, PokemonRules.TYPE)
                        .map(inGame)
                        .orElse(List.of());
    }

    private List<String> pokemonTable(List<HeldPokemon> held) {
        Language language = console.language();
        return tables.of(
                "table.pokemon",
                held,
                pokemon -> List.of(
                        pokemon.slot(),
                        language.choose(pokemon.nameKo(), pokemon.nameEn()),
                        pokemon.kind(),
                        pokemon.power(),
                        pokemon.hp(),
                        language.choose(
                                requireNonNullElse(pokemon.weaponNameKo(), "-"),
                                requireNonNullElse(pokemon.weaponNameEn(), "-")),
                        pokemon.gameId()));
    }

    private List<String> itemTable(List<HeldItem> held) {
        return tables.of(
                "table.items",
                held,
                item -> List.of(
                        item.itemId(),
                        console.language().choose(item.nameKo(), item.nameEn()),
                        item.kind(),
                        item.power(),
                        item.gameId()));
    }
}
