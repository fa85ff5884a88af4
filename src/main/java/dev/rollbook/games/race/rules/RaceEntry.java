package dev.rollbook.games.race.rules;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import java.util.Arrays;
import java.util.List;

/** The names and the number of rounds with which a race may start. */
public final class RaceEntry {

    public static final int MAX_CARS = 100;
    public static final int MAX_ROUNDS = 1_000;
    private static final int MAX_NAME_LENGTH = 5;

    private RaceEntry() {}

    /** The names in a typed list such as {@code pobi, woni}. */
    public static List<String> names(String typed) {
        List<String> names =
                Arrays.stream(typed.split("[,，]", -1)).map(Names::tidy).toList();
        checkNames(names);
        return names;
    }

    public static int rounds(String typed) {
        String digits = Characters.plainDigits(Characters.strip(typed));
        if (!digits.matches("0*[0-9]{1,9}")) {
            throw new Rejection("race.rounds", Characters.excerpt(digits), MAX_ROUNDS);
        }
        return checkRounds(Integer.parseInt(digits));
    }

    static int checkRounds(int rounds) {
        if (rounds < 1 || rounds > MAX_ROUNDS) {
            throw new Rejection("race.rounds", rounds, MAX_ROUNDS);
        }
        return rounds;
    }

    static void checkNames(List<String> names) {
        if (names.isEmpty() || names.size() > MAX_CARS) {
            throw new Rejection("race.cars", names.size(), MAX_CARS);
        }
        for (int lane = 1; lane <= names.size(); lane++) {
            checkName(names.get(lane - 1), lane, names.subList(0, lane - 1));
        }
    }

    private static void checkName(String name, int lane, List<String> earlier) {
        if (name.isEmpty()) {
            throw new Rejection("car-name.empty", lane);
        }
        Names.check("car-name", name, MAX_NAME_LENGTH);
        if (earlier.contains(name)) {
            throw new Rejection("car-name.duplicate", name);
        }
    }
}
