package dev.rollbook.engine;

/** How many players a game takes. */
public record Seats(int least, int most) {

    public static final Seats ONE = new Seats(1, 1);
    public static final int LIMIT = 100;

    public Seats {
        if (least < 1 || least > most || most > LIMIT) {
            throw new IllegalArgumentException("A game has 1 to " + LIMIT + " seats");
        }
    }

    /** Whether a game of these seats is played at a table. */
    public boolean isMatch() {
        return most > 1;
    }

    public static Seats exactly(int count) {
        return new Seats(count, count);
    }
}
