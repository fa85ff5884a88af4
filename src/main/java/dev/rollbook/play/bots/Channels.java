package dev.rollbook.play.bots;

import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Words;
import dev.rollbook.engine.support.Sight;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** All that one reader can get from a game after a command, apart from its events. */
final class Channels {

    /** In the order in which a leak is looked for. */
    enum Channel {
        VIEW,
        HEADLINE,
        MOVES,
        TEXT,
        REJECTION
    }

    private static final int LABELS_READ = 10;

    private Channels() {}

    /** @param probes moves that the reader tries, to hear whether and why they are refused */
    static <S extends GameState, C, E> Object of(
            Channel channel, World<S, C, E> world, int reader, Words words, List<Move> probes) {
        return switch (channel) {
            case VIEW -> view(world, reader);
            case HEADLINE -> world.sight(reader).headline(world.state());
            case MOVES -> world.moves(reader);
            case TEXT -> text(world, reader, words);
            case REJECTION ->
                world.moves(reader).isEmpty()
                        ? List.of()
                        : probes.stream()
                                .map(probe -> answer(world, reader, probe))
                                .toList();
        };
    }

    private static <S extends GameState, C, E> List<String> text(World<S, C, E> world, int reader, Words words) {
        Sight<S, C, E> sight = world.sight(reader);
        S state = world.state();
        List<Move> moves = sight.moves(state);
        List<String> lines = new ArrayList<>(sight.situation(words, state));
        moves.stream().limit(LABELS_READ).forEach(move -> lines.add(sight.label(words, state, move)));
        for (World.Told<S, E> told : world.last(world.fresh())) {
            sight.event(state, told.event()).ifPresent(seen -> {
                lines.addAll(sight.tell(words, told.before(), seen));
                lines.addAll(sight.rolls(words, told.before(), seen));
            });
        }
        return lines;
    }

    /** As the lists and maps of its JSON. */
    static <S extends GameState> Object view(World<S, ?, ?> world, int reader) {
        return Json.MAPPER.convertValue(world.sight(reader).view(world.state()), Object.class);
    }

    private static <C> Map<String, String> answer(World<?, C, ?> world, int seat, Move probe) {
        try {
            world.decide(seat, world.command(seat, probe));
            return Map.of(probe.toString(), "accepted");
        } catch (RuntimeException e) {
            return Map.of(probe.toString(), String.valueOf(e.getMessage()));
        }
    }
}
