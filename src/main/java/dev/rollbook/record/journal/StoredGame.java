package dev.rollbook.record.journal;

import dev.rollbook.engine.Rejection;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A game as the journal holds it: nothing is decoded and nothing is checked.
 *
 * @param number the game's number in this store, or 0 until it has one
 */
public record StoredGame(
        long number,
        Header header,
        String seed,
        boolean imported,
        List<StoredCommand> commands,
        List<StoredEvent> events) {

    /** The latest hash, which stands for the whole game so far. */
    public String receipt() {
        return commands.isEmpty() ? Chain.start(header) : latestCommand().hash();
    }

    public StoredCommand latestCommand() {
        return commands.get(commands.size() - 1);
    }

    public int version() {
        return events.size();
    }

    /** Whether nobody could know its seed, without which no game is ranked. */
    public boolean isRanked() {
        return !imported && header.origin().equals(Origin.PLAYED.id());
    }

    /** For a daily puzzle, the end of its day. */
    public Optional<Instant> dayEnds() {
        return List.of(Origin.PLAYED.id(), Origin.REPEATED.id()).contains(header.origin())
                ? Seed.endOfDay(seed)
                : Optional.empty();
    }

    /** Whether others are still playing for a rank with these dice. */
    public boolean isWithheldAt(Instant now) {
        return dayEnds().filter(now::isBefore).isPresent();
    }

    /** Refuses whatever would give today's puzzle away. */
    public void requireNotWithheldAt(Instant now) {
        if (isWithheldAt(now)) {
            throw Rejection.conflict("daily.withheld", number);
        }
    }

    public StoredGame numbered(long newNumber, boolean isImported) {
        return new StoredGame(newNumber, header, seed, isImported, commands, events);
    }

    /** The game as it was just after the given command. */
    public StoredGame upToCommand(int index) {
        return new StoredGame(
                number,
                header,
                seed,
                imported,
                commands.stream().filter(command -> command.index() <= index).toList(),
                events.stream().filter(event -> event.command() <= index).toList());
    }

    /** About how much the events after a version take to store. */
    public long charactersAfter(int version) {
        return events.subList(version, events.size()).stream()
                .mapToLong(event -> event.payload().length() + 100L)
                .sum();
    }
}
