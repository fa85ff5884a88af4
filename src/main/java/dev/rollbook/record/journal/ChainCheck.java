package dev.rollbook.record.journal;

import dev.rollbook.engine.Reason;
import java.util.List;
import java.util.Optional;

/** Checks that a game's rows are all there and match their hashes, and its seed its commitment. This needs no rules, so it suits any game. */
public final class ChainCheck {

    /**
     * The first place where a record does not hold.
     *
     * @param missing whether something is gone there, and not changed
     * @param command the index of the command at fault, or 0
     * @param version the version of the event at fault, or 0
     */
    public record Break(boolean missing, Reason reason, int command, int version) {}

    private ChainCheck() {}

    public static Optional<Break> ofSeed(StoredGame game) {
        return Seed.commitmentTo(game.seed()).equals(game.header().commitment())
                ? Optional.empty()
                : Optional.of(new Break(false, Reason.of("audit.seed"), 0, 0));
    }

    public static Optional<Break> of(StoredGame game) {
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
                : numbering(events).or(() -> ofSeed(game));
    }

    /** A hash that fails because events are gone is a loss. Any other is an alteration. */
    private static Break fault(StoredGame game, StoredCommand command, int eventsBefore, boolean hashHolds) {
        long promised =
                game.commands().stream().mapToLong(StoredCommand::eventCount).sum();
        if (!hashHolds && game.version() < promised) {
            for (int version = eventsBefore + 1; version <= eventsBefore + command.eventCount(); version++) {
                StoredEvent event = version <= game.version() ? game.events().get(version - 1) : null;
                if (event == null || event.version() != version) {
                    return new Break(true, Reason.of("audit.event-missing", version), command.index(), version);
                }
            }
        }
        return new Break(false, Reason.of("audit.hash", command.index()), command.index(), 0);
    }

    private static Optional<Break> numbering(List<StoredEvent> events) {
        for (int version = 1; version <= events.size(); version++) {
            if (events.get(version - 1).version() != version) {
                return Optional.of(new Break(true, Reason.of("audit.event-missing", version), 0, version));
            }
        }
        return Optional.empty();
    }

    private static Optional<Break> missingCommand(int index) {
        return Optional.of(new Break(true, Reason.of("audit.command-missing", index), index, 0));
    }
}
