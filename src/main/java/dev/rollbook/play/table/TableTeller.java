package dev.rollbook.play.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Teller;
import dev.rollbook.engine.Words;
import dev.rollbook.engine.support.DefaultWords;
import dev.rollbook.engine.support.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Tells a match. Names are not in its record, so it writes a player as {@code @} and their UUID, to be filled in. */
record TableTeller<S extends GameState, C, E>(GameDefinition<S, C, E> game, TableRules<S, C, E> rules)
        implements Teller<Match<S>, Object> {
    private static final Pattern SEAT = Pattern.compile("@seat([1-9][0-9]{0,2})");

    @Override
    public List<String> tell(Words words, Match<S> before, Object event) {
        if (event instanceof TableEvent own) {
            return tell(words, own instanceof TableEvent.PlayBegan ? before : before.after(own), own);
        }
        return named(before, game.teller().tell(words, requireNonNull(before.game()), rules.ofGame(event)));
    }

    @Override
    public List<String> situation(Words words, Match<S> match, int seat) {
        List<String> lines = new ArrayList<>();
        S state = match.game();
        if (!match.agreed().title().isEmpty()) {
            lines.add(match.agreed().title());
        }
        if (state == null) {
            lines.add(words.text(
                    "table.seats", match.seats().size(), match.agreed().maxSeats(), mentions(match.players())));
        } else {
            List<String> own = game.teller().situation(words, state, seat);
            Object view = own.isEmpty() ? game.view(state, seat) : Map.of();
            lines.addAll(named(
                    match,
                    own.isEmpty()
                            ? DefaultWords.view(
                                    words, game.type(), match.isOver() ? Secrets.open(view) : Secrets.hide(view, seat))
                            : own));
        }
        if (match.phase() == Phase.OPEN && !match.absent().isEmpty()) {
            lines.add(words.text("table.awaited.open", mentions(match.absent())));
        }
        Optional.ofNullable(match.ended()).ifPresent(ended -> lines.add(ending(words, match, ended)));
        return lines;
    }

    @Override
    public List<String> rolls(Words words, Match<S> before, Object event) {
        return event instanceof TableEvent
                ? List.of()
                : named(before, game.teller().rolls(words, requireNonNull(before.game()), rules.ofGame(event)));
    }

    @Override
    public Optional<String> label(Words words, Match<S> match, Move move) {
        return move.equals(Hosted.RESIGN)
                ? Optional.of(words.text("table.resign"))
                : game.teller()
                        .label(words, requireNonNull(match.game()), move)
                        .or(() -> Optional.of(DefaultWords.move(words, game.type(), move)))
                        .map(label -> named(match, List.of(label)).get(0));
    }

    private List<String> tell(Words words, Match<S> match, TableEvent event) {
        if (event instanceof TableEvent.MatchOpened) {
            return List.of(words.text(
                            Bots.includes(match.agreed().host()) ? "table.arranged" : "table.opened",
                            "@" + match.agreed().host(),
                            match.agreed().title())
                    .strip());
        }
        if (event instanceof TableEvent.HouseRulesSet set) {
            List<UUID> reserved = set.house().reserved();
            return Lists.join(
                    set.house().rated() ? List.of() : List.of(words.text("table.friendly")),
                    reserved.isEmpty() ? List.of() : List.of(words.text("table.reserved", mentions(reserved))));
        }
        if (event instanceof TableEvent.OperatorIntervened intervened) {
            return List.of(
                    words.text("table.operator." + intervened.action().name().toLowerCase(Locale.ROOT)));
        }
        if (event instanceof TableEvent.SeatTaken taken) {
            return List.of(words.text("table.joined", "@" + taken.player()));
        }
        if (event instanceof TableEvent.SeatLeft left) {
            return List.of(words.text(left.removed() ? "table.removed" : "table.left", "@" + left.player()));
        }
        if (event instanceof TableEvent.SeatDeclined declined) {
            return List.of(words.text("table.declined", "@" + declined.player()));
        }
        return tellOfPlay(words, match, event);
    }

    private List<String> tellOfPlay(Words words, Match<S> match, TableEvent event) {
        if (event instanceof TableEvent.SeatsClosed closed) {
            return List.of(words.text("table.closed", closed.seats()));
        }
        if (event instanceof TableEvent.SecretRevealed revealed) {
            return List.of(words.text("table.revealed", players(match, List.of(revealed.seat()))));
        }
        if (event instanceof TableEvent.BanksSet) {
            return List.of();
        }
        if (event instanceof TableEvent.TurnMissed missed) {
            return List.of(words.text("table.missed", players(match, List.of(missed.seat()))));
        }
        if (event instanceof TableEvent.SeatsOut out) {
            return out.seats().stream()
                    .map(seat -> words.text("table.out." + out.cause().id(), players(match, List.of(seat)))
                            + (out.botPlaysOn() ? " " + words.text("table.bot-plays-on") : ""))
                    .toList();
        }
        if (event instanceof TableEvent.DeadlineSet set) {
            return set.postponed() ? List.of(words.text("table.postponed")) : List.of();
        }
        return List.of(
                event instanceof TableEvent.MatchEnded ended
                        ? ending(words, match, ended)
                        : words.text(
                                "table.began",
                                match.seatsWhere(seat -> seat.secret() != null).size(),
                                match.seats().size()));
    }

    private String ending(Words words, Match<S> match, TableEvent.MatchEnded ended) {
        List<Integer> winners = rules.placing(match).winners();
        Ending ending = ended.ending().hasResult() && winners.isEmpty() ? Ending.DESERTED : ended.ending();
        return words.text(
                "table.ended." + ending.id(),
                ending == Ending.NO_SHOW ? mentions(match.absent()) : players(match, ended.losers()),
                players(match, winners));
    }

    private static List<String> named(Match<?> match, List<String> lines) {
        return lines.stream()
                .map(line -> SEAT.matcher(line).replaceAll(seat -> {
                    int number = Integer.parseInt(seat.group(1));
                    return number > match.seats().size() ? seat.group() : players(match, List.of(number));
                }))
                .toList();
    }

    private static String players(Match<?> match, List<Integer> seats) {
        return mentions(
                seats.stream().map(seat -> match.seats().get(seat - 1).player()).toList());
    }

    private static String mentions(List<UUID> players) {
        return players.stream().map(player -> "@" + player).collect(joining(", "));
    }
}
