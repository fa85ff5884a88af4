package dev.rollbook.games.pokemon.shell;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.PrintedTable;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.text.Language;
import dev.rollbook.games.pokemon.Belongings;
import dev.rollbook.games.pokemon.HeldItem;
import dev.rollbook.games.pokemon.HeldPokemon;
import dev.rollbook.games.pokemon.ItemView;
import dev.rollbook.games.pokemon.PokemonView;
import dev.rollbook.record.store.RecordTable;
import java.util.List;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class BelongingsCommands implements CommandGroup {

    private final Belongings belongings;
    private final CurrentPlayer currentPlayer;
    private final Console console;

    BelongingsCommands(Belongings belongings, CurrentPlayer currentPlayer, Console console) {
        this.belongings = belongings;
        this.currentPlayer = currentPlayer;
        this.console = console;
    }

    @Command(name = "my-pokemon", group = "play", help = "my-pokemon [--all] [--csv]")
    @Syntax(csv = true)
    public void pokemon(@Option boolean all) {
        List<HeldPokemon> held = held(HeldPokemon.TABLE, all);
        console.result(held.stream().map(PokemonView::of).toList(), pokemonTable(held));
    }

    @Command(name = "my-items", group = "play", help = "my-items [--all] [--csv]")
    @Syntax(csv = true)
    public void items(@Option boolean all) {
        List<HeldItem> held = held(HeldItem.TABLE, all);
        console.result(held.stream().map(ItemView::of).toList(), itemTable(held));
    }

    List<String> pokeballIn(long game) {
        return pokemonTable(belongings.heldIn(HeldPokemon.TABLE, game)).lines();
    }

    List<String> bagIn(long game) {
        return itemTable(belongings.heldIn(HeldItem.TABLE, game)).lines();
    }

    private <R> List<R> held(RecordTable<R> table, boolean all) {
        return all ? belongings.everGained(table, currentPlayer.get()) : belongings.heldNow(table, currentPlayer.get());
    }

    private PrintedTable pokemonTable(List<HeldPokemon> held) {
        Language language = console.language();
        return console.table(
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

    private PrintedTable itemTable(List<HeldItem> held) {
        return console.table(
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
