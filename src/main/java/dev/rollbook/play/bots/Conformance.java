package dev.rollbook.play.bots;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Printable;
import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Origin;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.StoredCommand;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

/** Plays seeded random games in memory, and finds what would go wrong once they were stored. */
public final class Conformance {

    /**
     * {@code moves} lead to the fault from the start of a game with this seed.
     *
     * @param place the line of the game's code that threw, if one did
     */
    public record Fault(
            String seed,
            int version,
            List<String> moves,
            Reason reason,
            @Nullable String place) {

        /** For a leak: view, event, text, headline, moves or rejection. */
        public @Nullable String channel() {
            return reason.code().equals(Leaks.CODE) ? reason.details().get(3) : null;
        }

        String message(Language language) {
            String channel = channel();
            return channel == null
                    ? language.text(reason)
                    : language.text(
                            reason.code(),
                            Lists.with(reason.details().subList(0, 3), language.word("check.channel", channel))
                                    .toArray());
        }
    }

    public record Result(
            String type, int games, long moves, @Nullable Fault fault) {

        /** The verdict, and then how to get to the fault. */
        public List<String> lines(Language language) {
            if (fault == null) {
                return List.of(language.text("check.passed", type, games, moves));
            }
            List<String> lines = new ArrayList<>(List.of(fault.message(language)));
            Optional.ofNullable(fault.place()).ifPresent(place -> lines.add("  " + place));
            lines.add(language.text("saved.seed", fault.seed()));
            lines.add(language.text("check.moves", fault.version()));
            fault.moves().stream().limit(MOVES_SHOWN).forEach(move -> lines.add("  " + Printable.of(move)));
            return fault.moves().size() > MOVES_SHOWN ? Lists.with(lines, "  …") : lines;
        }
    }

    public static final int GAMES = 100;
    public static final String SEED = "check";

    private static final int MOVES_SHOWN = 60;
    private static final int TABLE_SIZES = 5;
    private static final UUID PLAYER = new UUID(0, 1);

    private Conformance() {}

    /** Plays so many games under each version of the rules, the latest first, and stops at the first fault. */
    public static <S extends GameState, C, E> Result check(
            GameDefinition<S, C, E> latest, int games, String seed, Meter meter) {
        List<Rules<S, C, E>> versions = new ArrayList<>(latest.versions());
        Collections.reverse(versions);
        long moves = 0;
        int played = 0;
        for (Rules<S, C, E> rules : versions) {
            GameDefinition<S, C, E> definition = latest.at(rules);
            GameDefinition<?, ?, ?> bare = definition instanceof Hosted<?, ?, ?> hosted ? hosted.game() : definition;
            Leaks.Rolls rolls = new Leaks.Rolls();
            for (int game = 1; game <= games; game++) {
                Seed own = new Seed(seed + "/" + game, Origin.SIMULATED);
                int seats = definition.seats().least() + (game - 1) % TABLE_SIZES;
                Playout<S, C, E> playout = new Playout<>(definition, rules, seats, PLAYER, own, Instant.EPOCH);
                played++;
                try {
                    RulesFailed.guard(
                            definition.type(),
                            () -> checkEnd(
                                    definition,
                                    playout.toTheEnd(new Inspection<>(
                                            bare, rules.version(), playout.seats(), own.value(), rolls))));
                    if (game == games && rolls.allShow()) {
                        throw new Rejection("check.hides-nothing");
                    }
                } catch (Failure e) {
                    Fault fault = new Fault(own.value(), rules.version(), playout.trail(), e.reason(), placeOf(e));
                    return new Result(latest.type(), played, moves, fault);
                }
                moves += playout.trail().size() - 1;
                meter.report(played, (long) games * versions.size());
            }
        }
        return new Result(latest.type(), played, moves, null);
    }

    private static @Nullable String placeOf(Failure failure) {
        return Stream.ofNullable(failure.getCause())
                .flatMap(cause -> Stream.of(
                        NestedExceptionUtils.getMostSpecificCause(cause).getStackTrace()))
                .map(frame -> frame.getClassName() + "(" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .filter(frame ->
                        !frame.matches("(java|jdk|sun|tools|org\\.springframework|dev\\.rollbook(?!\\.games))\\..*"))
                .findFirst()
                .orElse(null);
    }

    /** The game has to come back the same from its record, both by folding and by replaying. */
    private static <S extends GameState, C, E> Game<S, C, E> checkEnd(
            GameDefinition<S, C, E> definition, Game<S, C, E> game) {
        Rules<S, C, E> rules = game.rules();
        S state = rules.initialState();
        Dice dice = new Dice(game.stored().seed());
        int version = 0;
        for (StoredCommand command : game.stored().commands()) {
            List<E> again =
                    rules.decide(state, Payloads.decode(rules.commands(), command.type(), command.payload()), dice);
            if (!again.equals(game.events().subList(version, version + command.eventCount()))) {
                throw new Rejection("check.not-repeatable", command.type());
            }
            state = rules.fold(state, again);
            version += command.eventCount();
        }
        if (!state.equals(game.state())) {
            throw new Rejection("check.state-differs");
        }
        definition.scores(state).forEach(score -> Seated.playersOf(game).get(score.seat() - 1));
        return game;
    }
}
