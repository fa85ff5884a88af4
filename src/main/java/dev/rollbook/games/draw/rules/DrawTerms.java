package dev.rollbook.games.draw.rules;

import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a draw is opened with. The last three are for the server: the rules never read them, and the code does not
 * cover them.
 *
 * @param rule how and by when to claim a prize, or empty
 * @param numbers null if drand decides
 * @param byLink whether people may enter themselves
 * @param closesAt when the list seals itself, in ISO 8601
 * @param drawAt the earliest time for its round, in ISO 8601
 */
public record DrawTerms(
        String title,
        List<String> prizes,
        int alternates,
        String rule,
        @Nullable PublicNumbers numbers,
        boolean byLink,
        @Nullable String closesAt,
        @Nullable String drawAt) {

    public static final int MAX_PICKS = 1000;

    void check() {
        Names.check("draw.title", title, 200);
        if (prizes.isEmpty()) {
            throw new Rejection("draw.prize.empty");
        }
        if (alternates < 0 || alternates > MAX_PICKS - prizes.size()) {
            throw new Rejection("draw.too-many-picks", MAX_PICKS);
        }
        prizes.forEach(prize -> Names.check("draw.prize", prize, 100));
        if (!rule.isEmpty()) {
            Names.check("draw.rule", rule, 500);
        }
        Optional.ofNullable(numbers).ifPresent(PublicNumbers::check);
    }
}
