package dev.rollbook.text;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.rollbook.audit.Finding;
import dev.rollbook.engine.GameState;
import dev.rollbook.journal.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Tells any game, through the narrator of its type. */
@Component
public final class Stories {

    /** What one event adds to the story, and the round or turn that the game has reached with it. */
    public record Passage(int version, int step, List<String> rolls, List<String> lines) {

        /** The rolls come after the lines, but before a blank line that closes them. */
        public List<String> linesWithRolls() {
            List<String> all = new ArrayList<>(lines);
            all.addAll(all.contains("") ? all.lastIndexOf("") : all.size(), rolls);
            return all;
        }
    }

    private final Map<String, Narrator<?, ?>> narrators;

    Stories(List<Narrator<?, ?>> all) {
        narrators = all.stream().collect(toMap(narrator -> narrator.rules().type(), narrator -> narrator));
    }

    /** The passages of the events after version {@code from}, up to version {@code to}, made as they are read. */
    public void tell(Language language, Game<?, ?, ?> game, int from, int to, Consumer<Passage> listener) {
        tell(language, narratorOf(game.type()), game, from, to, listener);
    }

    /** The lines of the game's latest command. */
    public List<String> latest(Language language, Game<?, ?, ?> game) {
        List<String> lines = new ArrayList<>();
        tell(language, game, game.previousVersion(), game.version(), passage -> lines.addAll(passage.lines()));
        return lines;
    }

    public List<String> situation(Language language, Game<?, ?, ?> game, int version) {
        return situation(language, narratorOf(game.type()), game, version);
    }

    Optional<String> difference(Language language, Finding.Mismatch mismatch) {
        return difference(language, narratorOf(mismatch.gameType()), mismatch);
    }

    private Narrator<?, ?> narratorOf(String type) {
        return requireNonNull(narrators.get(type));
    }

    private static <S extends GameState, E> void tell(
            Language language,
            Narrator<S, E> narrator,
            Game<?, ?, ?> any,
            int from,
            int to,
            Consumer<Passage> listener) {
        Game<S, ?, E> game = any.as(narrator.rules());
        S state = game.stateAt(from);
        for (int version = from + 1; version <= to; version++) {
            E event = game.events().get(version - 1);
            S before = state;
            state = game.rules().evolve(before, event);
            listener.accept(new Passage(
                    version,
                    state.step(),
                    narrator.rolls(language, before, event),
                    narrator.tell(language, before, event)));
        }
    }

    private static <S extends GameState> List<String> situation(
            Language language, Narrator<S, ?> narrator, Game<?, ?, ?> game, int version) {
        return narrator.situation(language, game.as(narrator.rules()).stateAt(version));
    }

    @SuppressWarnings("unchecked") // The narrator was chosen by the type of the game that the values came from.
    private static <S extends GameState, E> Optional<String> difference(
            Language language, Narrator<S, E> narrator, Finding.Mismatch mismatch) {
        return narrator.difference(language, (S) mismatch.before(), (E) mismatch.stored(), (E) mismatch.replayed());
    }
}
