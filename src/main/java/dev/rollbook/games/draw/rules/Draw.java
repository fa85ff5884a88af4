package dev.rollbook.games.draw.rules;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Status;
import dev.rollbook.games.draw.rules.DrawEvent.Drawn;
import dev.rollbook.games.draw.rules.DrawEvent.Passed;
import dev.rollbook.games.draw.rules.DrawEvent.Sealed;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a draw stands. */
public record Draw(
        DrawPhase phase,
        DrawTerms terms,
        Entrants entrants,
        @Nullable Sealed seal,
        @Nullable Drawn result,
        List<Passed> passes)
        implements GameState {

    static final Draw UNOPENED = opened(new DrawTerms("", List.of(), 0, "", null, false, null, null));

    static Draw opened(DrawTerms terms) {
        return new Draw(DrawPhase.OPEN, terms, Entrants.NONE, null, null, List.of());
    }

    /** A draw that is drawn is over, although its prizes can still be passed on. */
    @Override
    public Status status() {
        return switch (phase) {
            case OPEN, SEALED -> Status.PLAYING;
            case DRAWN -> Status.FINISHED;
            case CANCELLED -> Status.ABANDONED;
        };
    }

    @Override
    public int step() {
        return 0;
    }

    /** The round of drand that the code binds it to. */
    public Optional<Long> round() {
        return seal == null || terms.numbers() != null
                ? Optional.empty()
                : Optional.of(Quicknet.roundOf(seal.source()));
    }

    public List<Integer> picks() {
        return result == null ? List.of() : result.picks();
    }

    /** The prize that a pick is for; none for an alternate. */
    public Optional<String> prizeOfPick(int index) {
        return terms.prizes().stream().skip(index).findFirst();
    }

    /** Who has each prize now, in their order: an entrant's number, or 0 for nobody. */
    public List<Integer> holders() {
        List<Integer> holders = new ArrayList<>();
        for (int prize = 0; prize < terms.prizes().size(); prize++) {
            holders.add(prize < picks().size() ? picks().get(prize) : 0);
        }
        passes.forEach(pass -> holders.set(holders.indexOf(pass.number()), requireNonNullElse(pass.alternate(), 0)));
        return holders;
    }

    /** The value that a person means by what they typed or pasted. */
    public String valueOf(String typed) {
        PublicNumbers numbers = terms.numbers();
        return numbers == null ? Characters.strip(typed).toLowerCase(Locale.ROOT) : numbers.valueOf(typed);
    }

    public void require(DrawPhase needed) {
        if (phase != needed) {
            throw Rejection.conflict("draw.not-" + needed.id());
        }
    }

    boolean isOpened() {
        return !terms.prizes().isEmpty();
    }

    Draw with(Entrants changed) {
        return new Draw(phase, terms, changed, seal, result, passes);
    }
}
