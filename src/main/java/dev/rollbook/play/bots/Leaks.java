package dev.rollbook.play.bots;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.support.Sight;
import dev.rollbook.play.table.TableEvent;
import dev.rollbook.record.journal.Definitions;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seated;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds a hidden move that shows. A move counts as hidden if another seat has yet to move in the same turn, or if the
 * game conceals any of its events. Whichever such move was made, the others must then see just the same.
 */
final class Leaks {

    private Leaks() {}

    /** @param outcomes the game after each of the mover's choices */
    static <S extends GameState, C, E> void check(
            GameDefinition<S, C, E> definition, Game<S, C, E> before, int mover, List<Game<S, C, E>> outcomes) {
        int seats = Seated.playersOf(before).size();
        for (int seat = 0; seats > 1 && seat <= seats; seat++) {
            int other = seat;
            List<Game<S, C, E>> hidden = outcomes.stream()
                    .filter(after -> other != mover && isHidden(definition, before, after, mover, other))
                    .toList();
            List<Object> sights = hidden.stream()
                    .map(after -> sight(definition, before, after, other))
                    .distinct()
                    .limit(2)
                    .toList();
            if (sights.size() > 1) {
                throw new Rejection(
                        "check.leak",
                        mover,
                        seat,
                        difference(sights.get(0).toString(), sights.get(1).toString()));
            }
        }
    }

    private static <S extends GameState, C, E> boolean isHidden(
            GameDefinition<S, C, E> definition, Game<S, C, E> before, Game<S, C, E> after, int mover, int other) {
        if (after.state().isOver()) {
            return false;
        }
        boolean othersChoose = IntStream.rangeClosed(1, Seated.playersOf(before).size())
                .anyMatch(
                        seat -> seat != mover && hasMove(definition, before, seat) && hasMove(definition, after, seat));
        return (othersChoose && !hasMove(definition, after, mover))
                || added(before, after).stream()
                        .filter(event -> !(event instanceof TableEvent))
                        .allMatch(event -> !Definitions.seen(definition, after.state(), event, other)
                                .equals(Optional.of(event)));
    }

    /** All that a seat can be shown after the move. */
    private static <S extends GameState, C, E> Object sight(
            GameDefinition<S, C, E> definition, Game<S, C, E> before, Game<S, C, E> after, int seat) {
        S now = after.state();
        Sight<S, C, E> reader = Sight.of(definition, now, seat);
        List<Object> sight = new ArrayList<>(List.of(
                Json.MAPPER.writeValueAsString(reader.view(now)),
                reader.moves(now),
                reader.headline(now),
                reader.situation(Language.EN, now)));
        S state = before.state();
        for (E event : added(before, after)) {
            S told = state;
            sight.add(Definitions.seen(definition, now, event, seat)
                    .map(seen -> List.of(
                            seen, reader.tell(Language.EN, told, seen), reader.rolls(Language.EN, told, seen))));
            state = after.rules().evolve(state, event);
        }
        return sight;
    }

    private static <S extends GameState> boolean hasMove(
            GameDefinition<S, ?, ?> definition, Game<S, ?, ?> game, int seat) {
        return !Definitions.moves(definition, game.state(), seat).stream().allMatch(Move::givesUp);
    }

    private static <E> List<E> added(Game<?, ?, E> before, Game<?, ?, E> after) {
        return after.events().subList(before.version(), after.version());
    }

    private static String difference(String one, String other) {
        int at = Math.max(0, Arrays.mismatch(one.toCharArray(), other.toCharArray()) - 20);
        return Characters.excerpt(one.substring(at)) + " / " + Characters.excerpt(other.substring(at));
    }
}
