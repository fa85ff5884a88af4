package dev.rollbook.games.draw.shell;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.commands.Values;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.GameOption.Kind;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Words;
import dev.rollbook.games.draw.NewDraw;
import dev.rollbook.games.draw.rules.DrawTerms;
import dev.rollbook.games.draw.rules.PublicNumbers;
import dev.rollbook.record.journal.Times;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code name=value} words of {@code draw new}. {@code entrants} has commas between its names. */
record TypedDraw(NewDraw wanted, String entrants) {

    static final List<GameOption> OPTIONS = List.of(
            GameOption.required("title", "Raffle"),
            GameOption.required("prizes", "Bike,Mug"),
            GameOption.number("alternates", 0),
            GameOption.optional("rule", Kind.TEXT),
            GameOption.optional("entrants", Kind.TEXT),
            GameOption.optional("closesAt", Kind.TIME),
            GameOption.optional("drawAt", Kind.TIME),
            GameOption.optional("numbers", Kind.TEXT),
            GameOption.optional("byLink", Kind.FLAG));

    private static final Pattern NUMBERS = Pattern.compile("(?s)(\\d{1,9}) *: *(\\d{1,10}) *:(.*)");

    static TypedDraw of(Map<String, Object> values, Words words) {
        return Given.read(
                values,
                OPTIONS,
                given -> new TypedDraw(
                        new NewDraw(
                                given.text("title"),
                                NewDraw.commaSeparated(given.text("prizes")),
                                given.number("alternates", 0, DrawTerms.MAX_PICKS),
                                requireNonNullElse(given.textOrNull("rule"), ""),
                                given.has("numbers") ? numbers(given.text("numbers"), words) : null,
                                given.has("byLink") ? given.flag("byLink") : given.has("closesAt"),
                                time(given, "closesAt"),
                                time(given, "drawAt")),
                        requireNonNullElse(given.textOrNull("entrants"), "")));
    }

    private static PublicNumbers numbers(String typed, Words words) {
        if (typed.matches("(?i)dice|주사위")) {
            return new PublicNumbers(20, 6, words.text("draw.dice"));
        }
        Matcher parts = NUMBERS.matcher(Characters.strip(typed));
        if (!parts.matches()) {
            throw new Rejection("draw.shell.bad-numbers", Characters.excerpt(typed));
        }
        return new PublicNumbers(
                Integer.parseInt(parts.group(1)),
                Values.number("numbers", parts.group(2), 2, PublicNumbers.MAX_HIGHEST),
                parts.group(3));
    }

    private static @Nullable Instant time(Given given, String name) {
        return given.has(name) ? Times.parse(name, given.text(name), true) : null;
    }
}
