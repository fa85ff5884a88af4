package dev.rollbook.games.competition;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Words;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.CompetitionRules;
import dev.rollbook.games.competition.rules.CompetitionTerms;
import dev.rollbook.play.table.Bots;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Ids;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seed;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A competition as it is asked for. What is null has its default.
 *
 * @param from the number of a league that is over, whose {@code top} are the entrants
 */
public record NewCompetition(
        @Schema(allowableValues = {"league", "knockout"}) String format,

        @Schema(description = "Any game that two can play") String type,

        @Nullable String title,

        @Schema(description = "Those of its matches") @Nullable
        Map<String, Object> options,

        @Schema(description = "A week, if left out") @Nullable
        Integer roundSeconds,

        @Nullable Integer legs,

        @Schema(description = "A league that is over, whose best are the entrants") @Nullable
        Long from,

        @Schema(description = "How many of them: 8, if left out") @Nullable
        Integer top) {

    private static final int WEEK = 7 * 24 * 60 * 60;
    private static final int TOP = 8;

    /** The table's options that a competition sets itself. */
    public static final List<String> RESERVED =
            List.of("title", "seats", "against", "bot", "bots", "closesAt", "listed");

    CompetitionTerms terms(GameTypes types, Games games, Words words, Instant now) {
        Map<String, Object> own = Map.of(
                "format", format,
                "roundSeconds", requireNonNullElse(roundSeconds, WEEK),
                "legs", requireNonNullElse(legs, 1),
                "top", requireNonNullElse(top, TOP));
        return Given.read(own, given -> {
            String chosen = given.choice("format", List.of("league", "knockout"));
            Hosted<?, ?, ?> table = types.tableForTwo(type);
            int seconds = given.number("roundSeconds", 2, CompetitionTerms.MAX_ROUND_SECONDS);
            return new CompetitionTerms(
                    title == null || title.isBlank() ? words.text("competition.format." + chosen) : Names.tidy(title),
                    CompetitionTerms.Format.valueOf(chosen.toUpperCase(Locale.ROOT)),
                    table.type(),
                    matchOptions(table, seconds, now),
                    seconds,
                    given.number("legs", 1, CompetitionTerms.MAX_LEGS),
                    league(games, given.number("top", 2, CompetitionTerms.MAX_ENTRANTS)));
        });
    }

    /**
     * The second player may come days after the first, so by default each clock has a seventh of the round. The options
     * are tried now, so that bad ones refuse the organiser and do not stall the first round.
     */
    private Map<String, String> matchOptions(Hosted<?, ?, ?> table, int seconds, Instant now) {
        Map<String, Object> typed = requireNonNullElse(options, Map.of());
        Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Given.read(typed, given -> {
            typed.keySet().stream().filter(given::has).forEach(name -> all.put(name, given.text(name)));
            return all;
        });
        for (String name : RESERVED) {
            if (all.containsKey(name)
                    && table.game().options().stream()
                            .noneMatch(option -> option.name().equals(name))) {
                throw new Rejection("competition.option", name);
            }
        }
        for (GameOption option : table.options()) {
            if (option.name().equals("turnSeconds") || option.name().equals("revealSeconds")) {
                all.putIfAbsent(option.name(), Integer.toString(Math.max(60, Math.min(seconds, WEEK) / 7)));
            }
        }
        RulesFailed.guard(
                table.type(),
                () -> Game.blank(table.rules(), Bots.FIRST, Seed.random())
                        .after(table.open(Bots.FIRST, now, all, List.of(Ids.next(), Ids.next())), now));
        return new LinkedHashMap<>(all);
    }

    private CompetitionTerms.@Nullable League league(Games games, int count) {
        if (from == null) {
            if (top != null) {
                throw new Rejection("given.missing", "from");
            }
            return null;
        }
        Game<Competition, ?, ?> league = games.load(from).as(CompetitionRules.V1);
        if (league.state().phase() != Competition.Phase.OVER) {
            throw Rejection.conflict("competition.league-not-over", from);
        }
        return new CompetitionTerms.League(
                league.stored().header().id(), league.stored().receipt(), CompetitionGame.top(league.state(), count));
    }
}
