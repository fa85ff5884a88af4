package dev.rollbook.engine;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value that only some seats may see. Make it once, in {@link Rules#decide}, and carry it from the event into the
 * state. Wherever Rollbook asks the game for a view, moves, words, a headline or a bot's move, each secret that the
 * reader may not see has been emptied. Once the game is over, all are open.
 *
 * <p>Secrets are found inside records, lists, sets, maps, arrays and optionals. In a view's JSON a secret is its value,
 * or null. In an event's it is {@code {"seats": [2], "value": ...}}.
 */
public final class Secret<T> {
    /** Code that speaks to a reader asked for a value that the reader may not see. */
    public static final class Hidden extends IllegalStateException {
        private Hidden() {
            super("This secret is hidden from the reader. Ask isHidden() first, or use orElse()");
        }
    }

    private static final int SPECTATOR = 0;

    private final List<Integer> seats;
    private final @Nullable T value;
    private final boolean shown;

    private Secret(List<Integer> seats, @Nullable T value) {
        this(List.copyOf(seats), value, seats.contains(SPECTATOR));
    }

    private Secret(List<Integer> seats, @Nullable T value, boolean shown) {
        this.seats = seats;
        this.value = value;
        this.shown = shown && value != null;
    }

    /** A value for these seats alone. With none, nobody sees it, as with a deck or a puzzle's answer. */
    public static <T> Secret<T> of(T value, int... seats) {
        return new Secret<>(Arrays.stream(seats).boxed().toList(), requireNonNull(value));
    }

    /**
     * The value, which {@code decide} and {@code evolve} can always have.
     *
     * @throws Hidden if it was emptied for this reader
     */
    public T get() {
        if (value == null) {
            throw new Hidden();
        }
        return value;
    }

    public T orElse(T ifHidden) {
        return value == null ? ifHidden : value;
    }

    /** Whether it was emptied for this reader. */
    public boolean isHidden() {
        return value == null;
    }

    /** Another value for the same seats. */
    public <U> Secret<U> map(Function<? super T, ? extends U> change) {
        return new Secret<>(seats, value == null ? null : change.apply(value), shown);
    }

    /** The same value for everyone to see, as when a hand is laid on the table. */
    public Secret<T> opened() {
        return new Secret<>(List.of(SPECTATOR), get());
    }

    /** Who may see it. Seat 0 stands for everyone. */
    public List<Integer> seats() {
        return seats;
    }

    /** The copy that a reader gets, with the value or without it. Rollbook calls this; a game need not. */
    public Secret<T> forReader(boolean maySee) {
        return new Secret<>(seats, maySee ? value : null, maySee);
    }

    /** Whether it may be printed: it is open to all, or it is a reader's copy with the value. */
    public boolean isShown() {
        return shown;
    }

    /** {@code ?} unless it {@linkplain #isShown is shown}, so that a message gives nothing away by naming it. */
    @Override
    public String toString() {
        return shown ? String.valueOf(value) : "?";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Secret<?> that && seats.equals(that.seats) && Objects.equals(value, that.value);
    }

    @Override
    public int hashCode() {
        return Objects.hash(seats, value);
    }
}
