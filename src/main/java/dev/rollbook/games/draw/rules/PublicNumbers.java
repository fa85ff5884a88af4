package dev.rollbook.games.draw.rules;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/**
 * A source of so many whole numbers from 1 to {@code highest}, such as dice that members roll, or a lottery.
 *
 * @param description says where they come from, and fixes their order
 */
public record PublicNumbers(int count, int highest, String description) {

    public static final int MAX_COUNT = 40;
    public static final int MAX_HIGHEST = 1_000_000_000;

    /** With fewer outcomes, an organiser could try salts until most of them favour a friend. */
    private static final BigInteger LEAST_OUTCOMES = BigInteger.TWO.pow(32);

    /** The value that a person means by numbers with spaces or commas between them. */
    public String valueOf(String typed) {
        List<String> numbers = Stream.of(Characters.plainDigits(typed).split("[\\s\\h,，]+", -1))
                .filter(word -> !word.isEmpty())
                .map(this::plain)
                .toList();
        if (numbers.size() != count) {
            throw new Rejection("draw.numbers.count", numbers.size(), count);
        }
        return String.join(",", numbers);
    }

    String source() {
        return "numbers:" + count + ":" + highest + ":" + description;
    }

    void check() {
        if (count < 1 || count > MAX_COUNT || highest < 2 || highest > MAX_HIGHEST) {
            throw new Rejection("draw.numbers.range", MAX_COUNT, MAX_HIGHEST);
        }
        if (BigInteger.valueOf(highest).pow(count).compareTo(LEAST_OUTCOMES) < 0) {
            throw new Rejection("draw.numbers.too-few", count, highest);
        }
        Names.check("draw.description", description, 200);
    }

    private String plain(String word) {
        if (!word.matches("0*[1-9][0-9]{0,9}") || Long.parseLong(word) > highest) {
            throw new Rejection("draw.numbers.bad", Characters.excerpt(word), highest);
        }
        return String.valueOf(Long.parseLong(word));
    }
}
