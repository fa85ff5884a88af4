package dev.rollbook.shell.commands;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.games.race.RaceRules;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.play.CurrentCatalogue;
import dev.rollbook.play.Play;
import dev.rollbook.play.Players;
import dev.rollbook.projections.GameFilter;
import dev.rollbook.projections.GameLists;
import dev.rollbook.projections.ListedGame;
import dev.rollbook.projections.Standings;
import dev.rollbook.shell.CommandGroup;
import dev.rollbook.shell.Console;
import dev.rollbook.shell.Tables;
import dev.rollbook.text.Language;
import dev.rollbook.views.EventView;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class ListCommands implements CommandGroup {

    private static final String EVENTS = "events <game>";

    private final GameLists lists;
    private final Standings standings;
    private final Players players;
    private final Play play;
    private final Rulebook rulebook;
    private final GameNumbers numbers;
    private final Console console;
    private final Tables tables;

    ListCommands(
            GameLists lists,
            Standings standings,
            Players players,
            Play play,
            Rulebook rulebook,
            GameNumbers numbers,
            Console console,
            Tables tables) {
        this.lists = lists;
        this.standings = standings;
        this.players = players;
        this.play = play;
        this.rulebook = rulebook;
        this.numbers = numbers;
        this.console = console;
        this.tables = tables;
    }

    @Command(name = "games", group = "look", help = "games [--type T] [--player P] [--limit N] [--page N]")
    public void games(
            @Option(longName = "type") @Nullable String type,
            @Option(longName = "player") @Nullable String player,
            @Option(longName = "limit") @Nullable String typedLimit,
            @Option(longName = "page") @Nullable String page) {
        int limit = Values.limit(typedLimit);
        long skip = Values.skip(page, limit);
        GameFilter filter = GameFilter.of(
                player == null ? null : players.named(player).id(),
                type == null ? null : Values.oneOf(type, rulebook.types()));
        List<ListedGame> found = lists.list(filter, limit + 1, skip);
        List<ListedGame> games = found.subList(0, Math.min(limit, found.size()));
        console.result(games, tables.of("table.games", games, this::cells));
        if (found.size() > limit) {
            console.hint("next.page", skip / limit + 2);
        }
    }

    @Command(name = "events", group = "look", help = EVENTS)
    public void events(@Argument(index = 0) @Nullable String game) {
        StoredGame stored = play.record(numbers.required(game, EVENTS));
        console.result(
                EventView.after(0, stored),
                tables.uncut(
                        "table.events",
                        stored.events(),
                        event -> List.of(event.version(), event.command(), event.type(), event.payload())));
    }

    @Command(name = "leaderboard", group = "play", help = "leaderboard [race|pokemon] [--limit N] [--page N]")
    public void leaderboard(
            @Argument(index = 0) @Nullable String type,
            @Option(longName = "limit") @Nullable String typedLimit,
            @Option(longName = "page") @Nullable String page) {
        int limit = Values.limit(typedLimit);
        long skip = Values.skip(page, limit);
        if (type == null) {
            List<Standings.Car> cars = standings.cars(limit, skip);
            List<Standings.Trainer> trainers = standings.trainers(limit, skip);
            console.result(
                    new TreeMap<>(Map.of(RaceRules.TYPE, cars, PokemonRules.TYPE, trainers)),
                    Lists.join(Lists.with(carTable(cars), ""), trainerTable(trainers)));
        } else if (Values.oneOf(type, List.of(RaceRules.TYPE, PokemonRules.TYPE))
                .equals(RaceRules.TYPE)) {
            List<Standings.Car> cars = standings.cars(limit, skip);
            console.result(cars, carTable(cars));
        } else {
            List<Standings.Trainer> trainers = standings.trainers(limit, skip);
            console.result(trainers, trainerTable(trainers));
        }
    }

    private List<Object> cells(ListedGame game) {
        Language language = console.language();
        String origin = language.word("origin", game.imported() ? "imported" : game.origin());
        String headline = game.type().equals(PokemonRules.TYPE) ? placeName(game.headline()) : game.headline();
        return List.of(
                game.game(),
                language.word("type", game.type()),
                game.player(),
                language.word("status", game.status()),
                origin,
                Tables.time(game.startedAt()),
                headline);
    }

    private String placeName(String id) {
        return CurrentCatalogue.get().places().stream()
                .filter(place -> place.id().equals(id))
                .map(console.language()::name)
                .findFirst()
                .orElse(id);
    }

    private List<String> carTable(List<Standings.Car> cars) {
        return tables.of(
                "table.cars",
                cars,
                car -> List.of(
                        car.rank(), car.car(), car.player(), car.wins(), car.races(), Tables.percent(car.winRate())));
    }

    private List<String> trainerTable(List<Standings.Trainer> trainers) {
        return tables.of(
                "table.trainers",
                trainers,
                trainer -> List.of(
                        trainer.rank(), trainer.player(), trainer.cleared(), trainer.turns(), trainer.adventures()));
    }
}
