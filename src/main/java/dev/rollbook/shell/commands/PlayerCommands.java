package dev.rollbook.shell.commands;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Status;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.Player;
import dev.rollbook.play.CurrentGames;
import dev.rollbook.play.Play;
import dev.rollbook.play.Players;
import dev.rollbook.projections.GameFilter;
import dev.rollbook.projections.GameLists;
import dev.rollbook.projections.ListedGame;
import dev.rollbook.shell.CommandGroup;
import dev.rollbook.shell.Console;
import dev.rollbook.shell.CurrentPlayer;
import dev.rollbook.shell.Questions;
import dev.rollbook.shell.Tables;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.stereotype.Component;

@Component
public final class PlayerCommands implements CommandGroup {

    record PlayerView(UUID id, String name, Instant registeredAt, boolean current) {}

    private static final String USE = "player use <name>";

    private final Players players;
    private final CurrentPlayer currentPlayer;
    private final CurrentGames currentGames;
    private final GameLists lists;
    private final GameNumbers numbers;
    private final Play play;
    private final Console console;
    private final Questions questions;
    private final Tables tables;
    private final Moves moves;

    PlayerCommands(
            Players players,
            CurrentPlayer currentPlayer,
            CurrentGames currentGames,
            GameLists lists,
            GameNumbers numbers,
            Play play,
            Console console,
            Questions questions,
            Tables tables,
            Moves moves) {
        this.players = players;
        this.currentPlayer = currentPlayer;
        this.currentGames = currentGames;
        this.lists = lists;
        this.numbers = numbers;
        this.play = play;
        this.console = console;
        this.questions = questions;
        this.tables = tables;
        this.moves = moves;
    }

    @Command(name = "player use", group = "play", help = USE)
    public void use(@Argument(index = 0) @Nullable String name) {
        Player player = currentPlayer.use(
                name == null && questions.atTerminal()
                        ? questions.ask(List.of(console.text("player.ask")), Player::validName)
                        : questions.required(name, "<name>", USE));
        console.result(view(player, true), List.of(console.text("player.current", player.name())));
        unfinished(player).ifPresent(game -> console.hint("next.resume", game));
    }

    @Command(name = "player list", group = "play", help = "player list")
    public void list() {
        Optional<Player> current = currentPlayer.find();
        List<PlayerView> all = players.after("", Integer.MAX_VALUE).stream()
                .map(player -> view(player, current.filter(player::equals).isPresent()))
                .toList();
        console.result(
                all,
                tables.of(
                        "table.players",
                        all,
                        player -> List.of(
                                player.current() ? "*" : "", player.name(), Tables.time(player.registeredAt()))));
    }

    @Command(name = "resume", group = "play", help = "resume [<game>]")
    public void resume(@Argument(index = 0) @Nullable String game) {
        Player player = currentPlayer.get();
        long number =
                game != null ? numbers.of(game) : unfinished(player).orElseThrow(() -> new Rejection("resume.nothing"));
        Player owner = players.ownerOf(play.record(number));
        if (!owner.equals(player)) {
            throw new Rejection("resume.other-player", number, owner.name());
        }
        Game<?, ?, ?> resumed = currentGames.resume(player, number);
        console.notice("play.resumed", number);
        moves.showSituation(resumed);
    }

    /** Of the player's latest unfinished games, the one that was played last. */
    private Optional<Long> unfinished(Player player) {
        return lists.list(new GameFilter(player.id(), null, Status.PLAYING, null), Values.DEFAULT_LIMIT, 0).stream()
                .max(Comparator.comparing(game -> requireNonNullElse(game.updatedAt(), Instant.EPOCH)))
                .map(ListedGame::game);
    }

    private static PlayerView view(Player player, boolean current) {
        return new PlayerView(player.id(), player.name(), player.registeredAt(), current);
    }
}
