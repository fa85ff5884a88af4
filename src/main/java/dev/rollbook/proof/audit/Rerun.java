package dev.rollbook.proof.audit;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rules;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.journal.UnknownFormat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a game's stored commands to its rules again, and notes the first event that comes out differently. */
final class Rerun<S extends GameState, C, E> {

    private final StoredGame stored;
    private final Rules<S, C, E> rules;
    private final List<E> events = new ArrayList<>();
    private S state;
    private @Nullable Finding difference;

    private Rerun(StoredGame stored, Rules<S, C, E> rules) {
        this.stored = stored;
        this.rules = rules;
        this.state = rules.initialState();
    }

    static <S extends GameState, C, E> Replay of(StoredGame stored, Rules<S, C, E> rules, Dice dice) {
        return new Rerun<>(stored, rules).run(dice);
    }

    private Replay run(Dice dice) {
        for (StoredCommand command : stored.commands()) {
            try {
                state = RulesFailed.guard(rules.type(), () -> run(command, dice));
            } catch (RuntimeException e) {
                // A forged command can break the rules in any way at all, and each way is the same finding.
                note(unreadable(e, "audit.command-invalid", command.index()).at(command.index(), 0));
                break;
            }
        }
        return new Replay(stored, events.isEmpty() ? null : new Game<>(stored, rules, events, state), difference);
    }

    private S run(StoredCommand command, Dice dice) {
        List<E> decided =
                rules.decide(state, Payloads.decode(rules.commands(), command.type(), command.payload()), dice);
        for (E event : decided) {
            if (difference == null && events.size() < stored.version()) {
                compare(stored.events().get(events.size()), event);
            }
            state = rules.evolve(state, event);
            events.add(event);
        }
        if (decided.size() != command.eventCount()) {
            note(Finding.of(Verdict.ALTERED, "audit.event-count", command.index(), command.eventCount(), decided.size())
                    .at(command.index(), 0));
        }
        return state;
    }

    private void compare(StoredEvent record, E replayed) {
        // Equal text is the usual case, and writing JSON is faster than reading it.
        if (record.schemaVersion() == rules.events().versionOf(record.type())
                && record.type().equals(rules.events().nameOf(replayed))
                && record.payload().equals(Payloads.encode(replayed))) {
            return;
        }
        try {
            E decoded = Payloads.decode(rules.events(), record);
            if (!decoded.equals(replayed)) {
                Reason reason = Reason.of(
                        "audit.event",
                        record.version(),
                        record.type(),
                        rules.events().nameOf(replayed));
                Finding.Mismatch mismatch = new Finding.Mismatch(rules.type(), state, decoded, replayed);
                note(new Finding(Verdict.ALTERED, reason, record.command(), record.version(), mismatch));
            }
        } catch (RuntimeException e) {
            note(unreadable(e, "audit.event-invalid", record.version()).at(record.command(), record.version()));
        }
    }

    private void note(Finding finding) {
        if (difference == null) {
            difference = finding;
        }
    }

    private static Finding unreadable(RuntimeException cause, String code, int position) {
        return cause instanceof UnknownFormat unknown
                ? new Finding(Verdict.UNVERIFIABLE, unknown.reason(), 0, 0, null)
                : Finding.of(Verdict.ALTERED, code, position);
    }
}
