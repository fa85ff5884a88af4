package dev.rollbook.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.dev.GameSource;
import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.kit.TestTable;
import dev.rollbook.engine.support.DefaultBot;
import dev.rollbook.play.types.GameTypes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The default bot in the example Connect Four, against a random player and against boardgame.io's MCTS bot. */
final class BotStrength<S extends GameState, C, E> {

    private interface Opponent {
        /** @param played the columns so far */
        Move move(List<Object> played, List<Move> open, double milliseconds) throws IOException;
    }

    private static final int AGAINST_RANDOM = 100;
    private static final int AGAINST_PEER = 40;

    private final GameDefinition<S, C, E> game;
    private final Random random = new Random(1);
    /** Ours, and then the opponent's. */
    private final long[] nanoseconds = new long[2];

    private final int[] moves = new int[2];

    private BotStrength(GameDefinition<S, C, E> game) {
        this.game = game;
    }

    static void run(Path scratch) throws IOException {
        new GameSource(Path.of("src/example/java/connect-four")).pack(scratch);
        GameDefinition<?, ?, ?> game = new GameTypes(List.of(), scratch)
                .table("connect-four")
                .orElseThrow()
                .game();
        System.out.println("| Against | Games | Won | Drawn | Lost | Our ms a move | Theirs |");
        Random random = new Random(2);
        new BotStrength<>(game)
                .play("A random player", AGAINST_RANDOM, (played, open, time) -> open.get(random.nextInt(open.size())));
        try (Peer peer = new Peer()) {
            Process bot = peer.node("connect-four.js");
            new BotStrength<>(game).play("boardgame.io's MCTS bot", AGAINST_PEER, (played, open, time) -> {
                bot.outputWriter(UTF_8)
                        .append(Json.MAPPER.writeValueAsString(Map.of("played", played, "milliseconds", time)))
                        .append('\n')
                        .flush();
                return Move.of("drop")
                        .with("column", Integer.parseInt(bot.inputReader(UTF_8).readLine()));
            });
        }
    }

    /** The two take turns to begin. For each move the opponent is given the mean time of ours so far. */
    private void play(String name, int games, Opponent opponent) throws IOException {
        int won = 0;
        int drawn = 0;
        for (int i = 0; i < games; i++) {
            int ours = 1 + i % 2;
            List<Integer> winners = game.winners(playOne(ours, opponent));
            won += winners.contains(ours) ? 1 : 0;
            drawn += winners.isEmpty() ? 1 : 0;
        }
        System.out.printf(
                "| %s | %d | %d | %d | %d | %.0f | %.0f |%n",
                name, games, won, drawn, games - won - drawn, mean(0), mean(1));
    }

    private S playOne(int ours, Opponent opponent) throws IOException {
        TestTable<S, C, E> table = new TestTable<>(game).whenStarted();
        List<Object> played = new ArrayList<>();
        while (!table.state().isOver()) {
            int seat = 1 + played.size() % 2;
            int side = seat == ours ? 0 : 1;
            long start = System.nanoTime();
            Move move = seat == ours
                    ? DefaultBot.move(game, table.state(), 2, seat, random)
                    : opponent.move(played, table.moves(seat), mean(0));
            nanoseconds[side] += System.nanoTime() - start;
            moves[side]++;
            table.when(seat, move);
            played.add(move.arguments().get("column"));
        }
        return table.state();
    }

    private double mean(int side) {
        return nanoseconds[side] / 1e6 / moves[side];
    }
}
