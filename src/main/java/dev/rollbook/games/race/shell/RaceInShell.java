package dev.rollbook.games.race.shell;

import dev.rollbook.doors.shell.Candidates;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameInShell;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.commands.Values;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Reason;
import dev.rollbook.games.race.RaceBot;
import dev.rollbook.games.race.RaceHistory;
import dev.rollbook.games.race.rules.RaceEntry;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.play.bots.Bot;
import dev.rollbook.play.bots.OwnBot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.reader.Candidate;

@PerTerminal
final class RaceInShell implements GameInShell, OwnBot {

    private static final int RACES_SUGGESTED = 30;

    private final RaceHistory history;
    private final CurrentPlayer currentPlayer;

    RaceInShell(RaceHistory history, CurrentPlayer currentPlayer) {
        this.history = history;
        this.currentPlayer = currentPlayer;
    }

    @Override
    public String type() {
        return RaceRules.TYPE;
    }

    @Override
    public List<Candidate> forOption(String command, String option) {
        return option.equals("car")
                ? Candidates.words(history.of(currentPlayer.get().id(), null, null, RACES_SUGGESTED).stream()
                        .flatMap(race -> race.cars().stream().map(RaceHistory.Car::name)))
                : List.of();
    }

    @Override
    public Optional<Reason> next(GameState state) {
        return state instanceof RaceState.Running race
                ? Optional.of(Reason.of(
                        "next.rounds", race.track().round(), race.track().rounds()))
                : Optional.empty();
    }

    @Override
    public Bot make(Map<String, String> options) {
        return new RaceBot(
                Values.number("--cars", options.get("cars"), 1, RaceEntry.MAX_CARS, 3),
                Values.number("--rounds", options.get("rounds"), 1, RaceEntry.MAX_ROUNDS, 5));
    }
}
