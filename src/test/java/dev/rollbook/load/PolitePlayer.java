package dev.rollbook.load;

import dev.rollbook.testing.Http;
import dev.rollbook.testing.Waits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Plays small stepped races, one move at a time, just within the limit on requests. */
final class PolitePlayer {
    private static final int PAUSE_MILLIS = 50;

    /** The times are in milliseconds, in rising order. */
    record Moves(List<Double> times, List<String> errors) {
        double at(double share) {
            return times.get((int) Math.min(times.size() - 1, share * times.size()));
        }
    }

    private final Http http;
    private long game;

    PolitePlayer(Http http) {
        this.http = http;
    }

    /** Plays until {@code done}, and at least that many moves. */
    Moves play(int atLeast, BooleanSupplier done) {
        List<Double> times = new ArrayList<>();
        List<String> errors = new ArrayList<>();
        while (times.size() < atLeast || !done.getAsBoolean()) {
            long began = System.nanoTime();
            try {
                move();
            } catch (RuntimeException | AssertionError e) {
                errors.add(e.toString());
            }
            times.add((System.nanoTime() - began) / 1e6);
            Waits.pause(PAUSE_MILLIS);
        }
        return new Moves(times.stream().sorted().toList(), errors);
    }

    void move() {
        Http.Answer answer = game == 0
                ? http.post("/api/v1/races", "{'names':'a,b,c','rounds':20,'stepped':true}")
                : http.post("/api/v1/races/" + game + "/advance", "{}");
        long played = answer.game();
        game = answer.at("/status").equals("playing") ? played : 0;
    }
}
