package dev.rollbook.play.table;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Seats;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.Times;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The options that the table adds to a game's own, and the terms that they make. */
record TableOptions<C>(GameDefinition<?, C, ?> game, Rules<?, C, ?> rules) {
    static final String AGAINST = "against";

    private static final int MAX_TITLE_LENGTH = 80;
    private static final int WEEK = 7 * 24 * 60 * 60;

    /** Only those are offered that make a difference to this game, and none whose name the game has taken. */
    List<GameOption> all() {
        Seats seats = game.seats();
        List<GameOption> all = new ArrayList<>(List.of(GameOption.optional("title", GameOption.Kind.TEXT)));
        all.addAll(game.options());
        if (seats.least() < seats.most()) {
            all.add(GameOption.number("seats", seats.most()));
        }
        if (!game.moveReaders().isEmpty()) {
            all.add(GameOption.number("turnSeconds", 60));
            offer(all, "bankSeconds", GameOption.Kind.NUMBER);
        }
        if (game.ranking().isPresent()) {
            all.add(new GameOption("rated", GameOption.Kind.FLAG, "true", false, List.of()));
        }
        if (seats.least() <= 2) {
            offer(all, AGAINST, GameOption.Kind.TEXT);
        }
        offer(all, "bots", GameOption.Kind.NUMBER);
        Collections.addAll(
                all,
                GameOption.optional("closesAt", GameOption.Kind.TIME),
                GameOption.number("revealSeconds", 60),
                GameOption.flag("listed"),
                GameOption.flag("bot"));
        return all;
    }

    /** The player whom the host challenges, as they were typed. */
    Optional<String> against(Map<String, ?> typed) {
        return Given.read(typed, all(), given -> {
            typed.keySet().forEach(given::has);
            return has(given, AGAINST) ? Optional.of(given.text(AGAINST)) : Optional.empty();
        });
    }

    TableCommand.OpenTable open(UUID host, Instant at, Map<String, ?> typed, List<UUID> reserved) {
        boolean seatsTyped = Given.read(typed, given -> {
            typed.keySet().forEach(given::has);
            return given.has("seats");
        });
        return Given.read(typed, all(), given -> {
            HouseRules house = house(given, reserved);
            int seats = seats(given, seatsTyped, house);
            return new TableCommand.OpenTable(host, at, terms(host, given, seats, house), house);
        });
    }

    private HouseRules house(Given given, List<UUID> reserved) {
        int bots = has(given, "bots") ? given.number("bots", 0, game.seats().most() - 1) : 0;
        if (Stream.of(bots > 0, given.flag("bot"), !reserved.isEmpty())
                                .filter(chosen -> chosen)
                                .count()
                        > 1
                || (given.flag("listed") && !reserved.isEmpty())) {
            throw new Rejection("match.seats-clash");
        }
        return new HouseRules(
                HouseRules.LATEST,
                !given.has("rated") || given.flag("rated"),
                has(given, "bankSeconds") ? given.number("bankSeconds", 2, WEEK) : 0,
                Bots.first(bots),
                reserved);
    }

    /** With bots and no number of seats, the table is as small as it can be, so that the host need not wait. */
    private int seats(Given given, boolean typed, HouseRules house) {
        Seats seats = game.seats();
        int reserved = house.reserved().size();
        if (reserved > 0) {
            if (reserved < seats.least() || reserved > seats.most()) {
                throw new Rejection("match.reserved-count", reserved, seats.least(), seats.most());
            }
            return reserved;
        }
        int least = Math.max(seats.least(), house.bots().size() + 1);
        return typed ? given.number("seats", least, seats.most()) : house.bots().isEmpty() ? seats.most() : least;
    }

    private Terms terms(UUID host, Given given, int seats, HouseRules house) {
        String title = Names.tidy(requireNonNullElse(given.textOrNull("title"), ""));
        if (!title.isEmpty()) {
            Names.check("title", title, MAX_TITLE_LENGTH);
        }
        String closesAt = requireNonNullElse(given.textOrNull("closesAt"), "");
        C setup = game.start(given);
        return new Terms(
                host,
                title,
                house.reserved().isEmpty() ? game.seats().least() : seats,
                seats,
                closesAt.isBlank() ? null : Times.parse("closesAt", closesAt, true),
                given.number("revealSeconds", 1, WEEK),
                given.has("turnSeconds") ? given.number("turnSeconds", 2, WEEK) : 60,
                given.flag("listed"),
                given.flag("bot") ? Bots.FIRST : null,
                rules.commands().nameOf(setup),
                Payloads.tree(setup));
    }

    private void offer(List<GameOption> all, String name, GameOption.Kind kind) {
        if (!isGames(name)) {
            all.add(GameOption.optional(name, kind));
        }
    }

    private boolean has(Given given, String name) {
        return !isGames(name) && given.has(name);
    }

    private boolean isGames(String name) {
        return game.options().stream().anyMatch(own -> own.name().equalsIgnoreCase(name));
    }
}
