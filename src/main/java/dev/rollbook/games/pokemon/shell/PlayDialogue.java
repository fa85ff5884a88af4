package dev.rollbook.games.pokemon.shell;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.commands.Moves;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Status;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.AdventureCommand.QuitAdventure;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seed;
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

    private final Console console;
    private final Questions questions;
    private final Moves moves;
    private final WindowCommands window;

    PlayDialogue(
            Adventures adventures,
            AdventureQuestions choices,
            BelongingsCommands belongings,
            Console console,
            Questions questions,
            Moves moves,
            WindowCommands window) {
        this.adventures = adventures;
        this.choices = choices;
        this.belongings = belongings;

        this.console = console;
        this.questions = questions;
        this.moves = moves;
        this.window = window;
    }

    @Command(name = "play", group = "play", help = "play [--seed S]")
    public void play(@Option @Nullable String seed) {
        Game<AdventureState, ?, ?> game = resumeOrStart(seed);
        while (!game.state().isOver()) {
            console.say(List.of(""));
            Optional<Game<AdventureState, ?, ?>> next =
                    game.state().openBattle().isPresent() ? battleMenu(game) : mainMenu(game);
            if (next.isEmpty()) {
                console.notice("play.kept", game.number());
                break;
            }
            game = offerNext(next.get(), "menu.stop").orElse(next.get());
        }
        moves.showAsItStands(game, List.of());
    }

    private Game<AdventureState, ?, ?> resumeOrStart(@Nullable String typedSeed) {
        Optional<? extends Game<AdventureState, ?, ?>> current = adventures.find();
        if (current.isEmpty()) {
            Seed seed = Seed.chosenOrRandom(typedSeed);
            return adventures
                    .justCleared()
                    .filter(cleared -> typedSeed == null)
                    .flatMap(cleared -> offerNext(cleared, "menu.afresh"))
                    .orElseGet(() -> told(adventures.start(choices.adventure(null, null, null), seed)));
        }
        if (typedSeed != null) {
            throw new Rejection("play.seed-too-late", current.get().number());
        }
        console.notice("play.resumed", current.get().number());
        console.say(moves.situation(current.get()));
        return current.get();
    }

    /** Only a person is asked, so a script's answers mean what they always did. */
    private Optional<Game<AdventureState, ?, ?>> offerNext(Game<AdventureState, ?, ?> game, String otherwise) {
        boolean wanted = game.state().status() == Status.CLEARED
                && questions.atTerminal()
                && questions.menu("menu.onward", 1, "menu.next", otherwise) == 1;
        return wanted
                ? Optional.of(told(adventures.next(
                        game.number(), choices.nextPlace(game.state().adventure()))))
                : Optional.empty();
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
