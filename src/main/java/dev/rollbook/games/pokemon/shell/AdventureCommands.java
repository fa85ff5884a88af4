package dev.rollbook.games.pokemon.shell;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.commands.Moves;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.AdventureCommand.QuitAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartBattle;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Choices;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seed;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class AdventureCommands implements CommandGroup {

    private final Adventures adventures;
    private final AdventureQuestions choices;
    private final Questions questions;
    private final Console console;
    private final Moves moves;

    AdventureCommands(
            Adventures adventures, AdventureQuestions choices, Questions questions, Console console, Moves moves) {
        this.adventures = adventures;
        this.choices = choices;
        this.questions = questions;
        this.console = console;
        this.moves = moves;
    }

    @Command(
            name = "adventure new",
            group = "play",
            help = "adventure new [--starter NAME] [--weapon NAME] [--place NAME] [--seed S]")
    @Syntax(phrases = {"starter", "weapon", "place"})
    public void start(
            @Option @Nullable String starter,
            @Option @Nullable String weapon,
            @Option @Nullable String place,
            @Option(longName = "seed") @Nullable String typedSeed) {
        Seed seed = Seed.chosenOrRandom(typedSeed);
        StartAdventure command = questions.atTerminal()
                ? choices.adventure(starter, weapon, place)
                : Choices.adventure(CurrentCatalogue.get(), starter, weapon, place);
        moves.show(adventures.start(command, seed));
    }

    @Command(name = "adventure next", group = "play", help = "adventure next [--place NAME]")
    @Syntax(phrases = "place")
    public void next(@Option @Nullable String place) {
        Game<AdventureState, ?, ?> parent = adventures.lastCleared();
        moves.show(adventures.next(
                parent.number(),
                place == null && questions.atTerminal()
                        ? choices.nextPlace(parent.state().adventure())
                        : place));
    }

    @Command(name = "adventure quit", group = "play", help = "adventure quit")
    public void quit() {
        moves.show(adventures.act(adventures.current(), new QuitAdventure()));
    }

    @Command(
            name = "battle start",
            group = "play",
            help = "battle start [--pokemon NAME] [--weapon NAME|none] [--item NAME|none]")
    @Syntax(phrases = {"pokemon", "weapon", "item"})
    public void startBattle(
            @Option @Nullable String pokemon, @Option @Nullable String weapon, @Option @Nullable String item) {
        Game<AdventureState, ?, ?> game = adventures.current();
        StartBattle command = questions.atTerminal()
                ? choices.battle(game.state(), pokemon, weapon, item)
                : Choices.battle(game.state(), pokemon, weapon, item);
        moves.show(adventures.act(game, command));
    }

    @Command(name = "battle attack", group = "play", help = "battle attack")
    public void attack() {
        moves.show(adventures.act(adventures.current(), new Attack()));
    }

    @Command(name = "battle status", group = "play", help = "battle status")
    public void status() {
        Game<AdventureState, ?, ?> game = adventures.current();
        if (game.state().openBattle().isEmpty()) {
            console.notice("battle.none");
        }
        moves.showSituation(game);
    }
}
