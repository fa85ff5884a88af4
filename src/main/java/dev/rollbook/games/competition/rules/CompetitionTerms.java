package dev.rollbook.games.competition.rules;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the organiser fixes when a competition is opened.
 *
 * @param type the game that its matches are of
 * @param options those of each match
 * @param league null unless its first entrants are the best of a league
 */
public record CompetitionTerms(
        String title,
        Format format,
        String type,
        Map<String, String> options,
        int roundSeconds,
        int legs,
        @Nullable League league) {

    public static final int MAX_ENTRANTS = 256;
    public static final int MAX_LEGS = 4;
    public static final int MAX_ROUND_SECONDS = 90 * 24 * 60 * 60;

    /** Those of the largest league of one leg, whose record still fits in an export. */
    private static final int MAX_FIXTURES = MAX_ENTRANTS * (MAX_ENTRANTS - 1) / 2;

    public enum Format {
        LEAGUE,
        KNOCKOUT;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A competition that is over, and those who came from it, best first. */
    public record League(UUID id, String receipt, List<UUID> top) {}

    public boolean isLeague() {
        return format == Format.LEAGUE;
    }

    public int roundsFor(int entrants) {
        return entrants < 2
                ? 0
                : isLeague() ? legs * Pairings.roundsOfALeg(entrants) : Pairings.roundsOfAKnockout(entrants);
    }

    boolean hasRoomFor(int entrants) {
        return entrants <= MAX_ENTRANTS && legs * entrants * (entrants - 1) / 2 <= MAX_FIXTURES;
    }
}
