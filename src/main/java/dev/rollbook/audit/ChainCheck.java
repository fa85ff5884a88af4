package dev.rollbook.audit;

import dev.rollbook.journal.Chain;
import dev.rollbook.journal.StoredCommand;
import dev.rollbook.journal.StoredEvent;
import dev.rollbook.journal.StoredGame;
import java.util.List;
import java.util.Optional;

/** Checks that a game's rows are all there and match their hashes. This needs no rules, so it suits any game. */
final class ChainCheck {

    private ChainCheck() {}

    static Optional<Finding> of(StoredGame game) {
        List<StoredEvent> events = game.events();
        String hash = Chain.start(game.header());
        int next = 0;
        for (int index = 1; index <= game.commands().size(); index++) {
            StoredCommand command = game.commands().get(index - 1);
            if (command.index() != index) {
                return missingCommand(index);
            }
            int first = next;
            while (next < events.size() && events.get(next).command() == index) {
                next++;
            }
            hash = Chain.next(
                    hash, index, command.type(), command.payload(), command.time(), events.subList(first, next));
            if (!hash.equals(command.hash()) || command.eventCount() != next - first) {
                return Optional.of(fault(game, command, first, hash.equals(command.hash())));
            }
        }
        return next == 0 || next < events.size()
                ? missingCommand(game.commands().size() + 1)
                : numbering(events);
    }

    /** A hash that fails because events are gone is a loss. Any other is an alteration. */
    private static Finding fault(StoredGame game, StoredCommand command, int eventsBefore, boolean hashHolds) {
        long promised =
                game.commands().stream().mapToLong(StoredCommand::eventCount).sum();
        if (!hashHolds && game.version() < promised) {
            for (int version = eventsBefore + 1; version <= eventsBefore + command.eventCount(); version++) {
                StoredEvent event = version <= game.version() ? game.events().get(version - 1) : null;
                if (event == null || event.version() != version) {
                    return Finding.of(Verdict.INCOMPLETE, "audit.event-missing", version)
                            .at(command.index(), version);
                }
            }
        }
        return Finding.of(Verdict.ALTERED, "audit.hash", command.index()).at(command.index(), 0);
    }

    private static Optional<Finding> numbering(List<StoredEvent> events) {
        for (int version = 1; version <= events.size(); version++) {
            if (events.get(version - 1).version() != version) {
                return Optional.of(Finding.of(Verdict.INCOMPLETE, "audit.event-missing", version)
                        .at(0, version));
            }
        }
        return Optional.empty();
    }

    private static Optional<Finding> missingCommand(int index) {
        return Optional.of(
                Finding.of(Verdict.INCOMPLETE, "audit.command-missing", index).at(index, 0));
    }
}
