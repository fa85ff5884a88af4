package dev.rollbook.shell.commands;

import dev.rollbook.engine.Rejection;
import dev.rollbook.games.pokemon.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.AdventureCommand.QuitAdventure;
import dev.rollbook.games.pokemon.AdventureState;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.Seed;
import dev.rollbook.shell.CommandGroup;
import dev.rollbook.shell.Console;
import dev.rollbook.shell.CurrentPlayer;
import dev.rollbook.shell.Questions;
import dev.rollbook.views.GameView;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

/** The Pokémon game as numbered menus. Every step is stored as it is taken, so the dialogue can stop anywhere. */
@Component
public final class PlayDialogue implements CommandGroup {

    private final Adventures adventures;
    private final AdventureQuestions choices;
    private final BelongingsCommands belongings;
    private final CurrentPlayer currentPlayer;
    private final Console console;
    private final Questions questions;
    private final Moves moves;
    private final WindowCommands window;

    PlayDialogue(
            Adventures adventures,
            AdventureQuestions choices,
            BelongingsCommands belongings,
            CurrentPlayer currentPlayer,
            Console console,
            Questions questions,
            Moves moves,
            WindowCommands window) {
        this.adventures = adventures;
        this.choices = choices;
        this.belongings = belongings;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.questions = questions;
        this.moves = moves;
        this.window = window;
    }

    @Command(name = "play", group = "play", help = "play [--seed S]")
    public void play(@Option(longName = "seed") @Nullable String seed) {
        Game<AdventureState, ?, ?> game = resumeOrStart(seed);
        while (!game.state().isOver()) {
            console.say(List.of(""));
            Optional<Game<AdventureState, ?, ?>> next =
                    game.state().openBattle().isPresent() ? battleMenu(game) : mainMenu(game);
            if (next.isEmpty()) {
                console.notice("play.kept", game.number());
                break;
            }
            game = next.get();
        }
        console.result(GameView.of(game, currentPlayer.get()), List.of());
    }

    private Game<AdventureState, ?, ?> resumeOrStart(@Nullable String typedSeed) {
        Optional<? extends Game<AdventureState, ?, ?>> current = adventures.find();
        if (current.isEmpty()) {
            Seed seed = Seed.chosenOrRandom(typedSeed);
            return told(adventures.start(choices.adventure(null, null, null), seed));
        }
        if (typedSeed != null) {
            throw new Rejection("play.seed-too-late", current.get().number());
        }
        console.notice("play.resumed", current.get().number());
        console.say(moves.situation(current.get()));
        return current.get();
    }

    /** The game after the player's choice, or nothing if they leave it for later. */
    private Optional<Game<AdventureState, ?, ?>> mainMenu(Game<AdventureState, ?, ?> game) {
        return switch (questions.menu("menu.main", 0, "menu.battle", "menu.pokemon", "menu.items", "menu.quit")) {
            case 1 -> Optional.of(told(adventures.act(game, choices.battle(game.state(), null, null, null))));
            case 2 -> shown(game, belongings.pokeballIn(game.number()));
            case 3 -> shown(game, belongings.bagIn(game.number()));
            default ->
                questions.menu("menu.leave", 1, "menu.keep", "menu.end") == 1
                        ? Optional.empty()
                        : Optional.of(told(adventures.act(game, new QuitAdventure())));
        };
    }

    private Optional<Game<AdventureState, ?, ?>> battleMenu(Game<AdventureState, ?, ?> game) {
        int choice = window.canOffer()
                ? questions.menu("menu.turn", 1, "menu.attack", "menu.keep", "window.offer")
                : questions.menu("menu.turn", 1, "menu.attack", "menu.keep");
        return switch (choice) {
            case 1 -> Optional.of(told(adventures.act(game, new Attack())));
            case 2 -> Optional.empty();
            default -> {
                Game<AdventureState, ?, ?> left = window.playInWindow(game);
                yield shown(left, moves.situation(left));
            }
        };
    }

    private Game<AdventureState, ?, ?> told(Game<AdventureState, ?, ?> game) {
        console.say(moves.story(game));
        moves.noteSaved(game);
        return game;
    }

    private Optional<Game<AdventureState, ?, ?>> shown(Game<AdventureState, ?, ?> game, List<String> table) {
        console.say(table);
        return Optional.of(game);
    }
}
