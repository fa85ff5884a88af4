package dev.rollbook.games.pokemon.shell;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.TablePrinter;
import dev.rollbook.doors.text.Language;
import dev.rollbook.games.pokemon.Belongings;
import dev.rollbook.games.pokemon.HeldItem;
import dev.rollbook.games.pokemon.HeldPokemon;
import dev.rollbook.games.pokemon.ItemView;
import dev.rollbook.games.pokemon.PokemonView;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.commands.CurrentGames;
import java.util.List;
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
    private final TablePrinter tables;

    BelongingsCommands(
            Belongings belongings,
            CurrentGames currentGames,
            CurrentPlayer currentPlayer,
            Console console,
            TablePrinter tables) {
        this.belongings = belongings;
        this.currentGames = currentGames;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.tables = tables;
    }

    @Command(name = "my-pokemon", group = "play", help = "my-pokemon [--all] [--csv]")
    @Syntax(csv = true)
    public void pokemon(@Option(longName = "all") boolean all) {
        List<HeldPokemon> held = all
                ? belongings.pokemonGainedIn(oldestFirst(
                        belongings.adventuresWithPokemon(currentPlayer.get().id(), null, Integer.MAX_VALUE)))
                : now(belongings::pokeballIn);
        console.result(held.stream().map(PokemonView::of).toList(), pokemonTable(held));
    }

    @Command(name = "my-items", group = "play", help = "my-items [--all] [--csv]")
    @Syntax(csv = true)
    public void items(@Option(longName = "all") boolean all) {
        List<HeldItem> held = all
                ? belongings.itemsGainedIn(oldestFirst(
                        belongings.adventuresWithItems(currentPlayer.get().id(), null, Integer.MAX_VALUE)))
                : now(belongings::bagIn);
        console.result(held.stream().map(ItemView::of).toList(), itemTable(held));
    }

    List<String> pokeballIn(long game) {
        return pokemonTable(belongings.pokeballIn(game));
    }

    List<String> bagIn(long game) {
        return itemTable(belongings.bagIn(game));
    }

    private <T> List<T> now(Function<Long, List<T>> inGame) {
        return currentGames
                .currentOrLatest(currentPlayer.get(), PokemonRules.TYPE)
                .map(inGame)
                .orElse(List.of());
    }

    private static List<Long> oldestFirst(List<Long> games) {
        return games.stream().sorted().toList();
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
