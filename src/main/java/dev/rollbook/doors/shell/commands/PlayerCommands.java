package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Spelling;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Status;
import dev.rollbook.members.Member;
import dev.rollbook.members.Members;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.stereotype.Component;

@Component
public final class PlayerCommands implements CommandGroup {

    record PlayerView(UUID id, String name, Instant registeredAt, boolean current, String status) {}

    private static final String USE = "player use <name>";

    private final Players players;
    private final Members members;
    private final CurrentPlayer currentPlayer;
    private final CurrentGames currentGames;
    private final GameLists lists;
    private final GameArguments games;
    private final Console console;
    private final Questions questions;
    private final Moves moves;
    private final Games journal;

    PlayerCommands(
            Players players,
            Members members,
            CurrentPlayer currentPlayer,
            CurrentGames currentGames,
            GameLists lists,
            GameArguments games,
            Console console,
            Questions questions,
            Moves moves,
            Games journal) {
        this.players = players;
        this.members = members;
        this.currentPlayer = currentPlayer;
        this.currentGames = currentGames;
        this.lists = lists;
        this.games = games;
        this.console = console;
        this.questions = questions;
        this.moves = moves;
        this.journal = journal;
    }

    @Command(name = "player use", group = "play", help = USE)
    @Syntax(subject = Subject.PLAYER)
    public void use(@Argument(index = 0) @Nullable String name) {
        String typed = name == null && questions.atTerminal()
                ? questions.ask(List.of(console.text("player.ask")), Player::validName)
                : questions.required(name, "<name>", USE);
        Optional<Member> known = players.findAlike(typed).map(members::of);
        if (known.filter(member -> member.bannedAt() != null).isPresent()) {
            throw new Rejection("player.banned", known.get().name());
        }
        if (known.filter(member -> member.erasedAt() != null).isPresent()) {
            throw new Rejection("player.erased", known.get().name());
        }
        Player player = currentPlayer.use(typed);
        console.result(view(members.of(player), true), "player.current", player.name());
        if (known.isEmpty()) {
            console.notice("player.created", player.name());
            nearMatch(player).ifPresent(near -> console.notice("player.near", near));
        }
        unfinished(player).ifPresent(game -> console.hint("next.resume", game));
    }

    @Command(name = "player list", group = "play", help = "player list [--csv]")
    @Syntax(csv = true)
    public void list() {
        Optional<Player> current = currentPlayer.find();
        List<PlayerView> all = members.of(players.after("", Integer.MAX_VALUE)).stream()
                .map(member -> view(
                        member,
                        current.filter(player -> player.id().equals(member.id()))
                                .isPresent()))
                .toList();
        console.list(
                "table.players",
                all,
                player -> List.of(
                        player.current() ? "*" : "",
                        player.name(),
                        console.time(player.registeredAt()),
                        console.language().word("player.status", player.status())));
    }

    @Command(name = "resume", group = "play", help = "resume [<game>]")
    @Syntax(subject = Subject.GAME)
    public void resume(@Argument(index = 0) @Nullable String game) {
        Player player = currentPlayer.get();
        long number = game != null
                ? games.number(game)
                : unfinished(player).orElseThrow(() -> new Rejection("resume.nothing"));
        Player owner = players.ownerOf(journal.record(number));
        if (!owner.equals(player) && !Seated.belongsTo(journal.load(number), player.id())) {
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

    /** The other player whose name is fewest typing mistakes away: one, or two in a name of four letters or more. */
    private Optional<String> nearMatch(Player created) {
        String typed = Player.nameKey(created.name());
        NavigableMap<Integer, String> byDistance = new TreeMap<>();
        players.forEach(other -> {
            if (!other.id().equals(created.id())) {
                byDistance.putIfAbsent(Spelling.distance(typed, Player.nameKey(other.name())), other.name());
            }
        });
        return byDistance.headMap(Characters.count(typed) < 4 ? 1 : 2, true).values().stream()
                .findFirst();
    }

    private static PlayerView view(Member member, boolean current) {
        return new PlayerView(member.id(), member.name(), member.registeredAt(), current, member.status());
    }
}
