package dev.rollbook.doors.shell;

import dev.rollbook.doors.text.Printable;
import dev.rollbook.doors.text.Stories;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Status;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.UnknownFormat;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** What the shell says unasked: its greeting and its prompt. */
@PerTerminal
final class Welcome {

    private final Console console;
    private final Questions questions;
    private final LineParser parser;
    private final CurrentPlayer currentPlayer;
    private final CurrentGames currentGames;
    private final GameLists lists;
    private final Stories stories;
    private final GameTypes types;
    private final Games journal;

    Welcome(
            Console console,
            Questions questions,
            LineParser parser,
            CurrentPlayer currentPlayer,
            CurrentGames currentGames,
            GameLists lists,
            Stories stories,
            GameTypes types,
            Games journal) {
        this.types = types;
        this.console = console;
        this.questions = questions;
        this.parser = parser;
        this.currentPlayer = currentPlayer;
        this.currentGames = currentGames;
        this.lists = lists;
        this.stories = stories;
        this.journal = journal;
    }

    void greet() {
        Player player = currentPlayer.find().isPresent() ? currentPlayer.get() : askName();
        Optional<ListedGame> latest = lists.latest(GameFilter.of(player.id(), null));
        if (latest.isEmpty()) {
            List<List<String>> ideas = types.names().stream()
                    .filter(game -> console.language().has("welcome.try." + game))
                    .map(game -> List.of("", console.text("welcome.try." + game), console.text("welcome.why." + game)))
                    .toList();
            console.say(Lists.join(List.of(console.text("welcome.new", player.name())), PrintedTable.align(ideas)));
        } else {
            console.say(List.of(console.text("welcome.back", player.name())));
            recall(player, latest.get());
        }
        console.hint("welcome.help");
    }

    /** Such as {@code ash [race 3, Pokémon 4]> }. */
    String prompt() {
        try {
            Player player = currentPlayer.get();
            StringJoiner games = new StringJoiner(", ", " [", "]").setEmptyValue("");
            for (String type : types.names()) {
                currentGames
                        .number(player, type)
                        .ifPresent(number -> games.add(console.language().word("type", type) + " #" + number));
            }
            // JLine reads a percent sign in a prompt as the start of a code.
            String name = Printable.of(player.name()).replace("%", "%%");
            return console.palette().strong(name) + console.palette().hint(games.toString()) + "> ";
        } catch (Failure e) {
            // The next command will say what is wrong with the store.
            return "rollbook> ";
        }
    }

    private Player askName() {
        String suggestion = CurrentPlayer.systemUser();
        return questions.ask(
                List.of(console.text("welcome.ask-name", suggestion)),
                typed -> currentPlayer.use(Names.tidy(typed).isEmpty() ? suggestion : notACommand(typed)));
    }

    /** A newcomer may type their first command without reading the question. */
    private String notACommand(String typed) {
        // Split at spaces only, since a name may open a quote and never close it.
        if (parser.startsWithCommand(
                LineSplitter.ofArguments(List.of(Names.tidy(typed).split(" +"))))) {
            throw new Rejection("welcome.name-first");
        }
        return typed;
    }

    private void recall(Player player, ListedGame latest) {
        boolean shown = false;
        for (String type : types.names()) {
            shown |= showCurrent(player, type);
        }
        if (shown) {
            return;
        }
        lists.latest(new GameFilter(player.id(), null, Status.PLAYING, null))
                .ifPresentOrElse(
                        unfinished -> console.hint("next.resume", unfinished.game()),
                        () -> console.hint(
                                "welcome.latest",
                                latest.game(),
                                console.language().word("type", latest.type())));
    }

    /** Tells whether the player is in the middle of a game of this type. */
    private boolean showCurrent(Player player, String type) {
        // A game with commands of its own has a text that names them.
        String hintKey = console.language().has("welcome.resume." + type) ? "welcome.resume." + type : "next.game-play";
        try {
            Optional<? extends Game<?, ?, ?>> current = currentGames
                    .number(player, type)
                    .map(journal::load)
                    .filter(game -> !game.state().isOver());
            current.ifPresent(game -> {
                console.say(List.of(console.text(
                        "welcome.stopped", game.number(), console.language().word("type", game.type()))));
                console.say(
                        stories.situation(console.language(), game, Seated.seatOf(game, player.id()), game.version()));
                console.hint(hintKey, game.number());
            });
            return current.isPresent();
        } catch (DamagedGame | UnknownFormat e) {
            console.error(console.language().text(e.reason()));
            return false;
        }
    }
}
