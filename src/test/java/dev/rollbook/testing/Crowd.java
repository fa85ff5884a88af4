package dev.rollbook.testing;

import dev.rollbook.play.table.Seat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Players who play through the API as fast as it answers, and a reader who looks at their games meanwhile. */
public final class Crowd implements AutoCloseable {

    private final List<Http> nodes;
    private final Shown shown;
    private final Map<String, Long> playing = new ConcurrentHashMap<>();
    private final AtomicInteger acknowledged = new AtomicInteger();
    private final AtomicInteger reads = new AtomicInteger();
    private final AtomicInteger unanswered = new AtomicInteger();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<CompletableFuture<Void>> members = new ArrayList<>();
    private volatile boolean leaving;

    public Crowd(List<Http> nodes, List<String> tokens, Shown shown) {
        this.nodes = nodes;
        this.shown = shown;
        tokens.forEach(token -> repeat(() -> playOneGame(token)));
        repeat(() -> playing.forEach((token, game) -> {
            note(anyNode().as(token).get("/api/v1/games/" + game));
            reads.incrementAndGet();
        }));
    }

    /** Waits until that many more commands are acknowledged, and the reader has had another answer. */
    public void awaitCommands(int count) {
        int commands = acknowledged.get() + count;
        int looks = reads.get();
        Waits.until(count + " commands are acknowledged", () -> {
            members.forEach(member -> member.getNow(null));
            return acknowledged.get() >= commands && reads.get() > looks;
        });
    }

    /** The requests that met a dead node or a 503. */
    public int unanswered() {
        return unanswered.get();
    }

    /** Fails if anyone got an answer that a crash does not explain. */
    @Override
    public void close() {
        leaving = true;
        threads.shutdown();
        members.forEach(CompletableFuture::join);
    }

    private void playOneGame(String token) {
        switch (ThreadLocalRandom.current().nextInt(4)) {
            case 0 -> command(token, "calculations", "{'input': '1,2,3'}");
            case 1 -> playOut(token, "races", "{'names': ['a', 'b', 'c'], 'rounds': 6, 'stepped': true}", "advance");
            case 2 -> duelTheBot(token);
            default -> playOut(token, "adventures", "{}", "attack");
        }
    }

    private void duelTheBot(String token) {
        String game = "games/"
                + command(token, "games", "{'type': 'duel', 'options': {'bot': true}}")
                        .game();
        command(token, game + "/join", "{'pledge': '" + Seat.pledgeOf("secret") + "'}");
        Http.Answer answer = command(token, game + "/reveal", "{'secret': 'secret'}");
        playing.put(token, answer.game());
        while (!leaving && answer.at("/status").equals("playing")) {
            // The bot's move, which came after this player's, may have played the turn.
            answer = note(anyNode().as(token).get("/api/v1/" + game));
            if (answer.json().get("moves").size() > 1) {
                answer = command(
                        token,
                        game + "/moves",
                        answer.json().get("moves").get(0).toString());
            }
        }
    }

    private void playOut(String token, String games, String start, String move) {
        Http.Answer answer = command(token, games, start);
        playing.put(token, answer.game());
        while (!leaving && answer.at("/status").equals("playing")) {
            String version = "{'expectedVersion': " + answer.at("/version") + "}";
            answer = command(token, games + "/" + answer.game() + "/" + move, version);
        }
    }

    private Http.Answer command(String token, String path, String body) {
        Http.Answer answer = note(anyNode().as(token).post("/api/v1/" + path, body));
        acknowledged.incrementAndGet();
        return answer;
    }

    private Http.Answer note(Http.Answer answer) {
        if (answer.status() == 503) {
            throw new CompletionException(new IOException(answer.body()));
        }
        shown.add(answer.game(), answer.at("/receipt"));
        return answer;
    }

    private Http anyNode() {
        return nodes.get(ThreadLocalRandom.current().nextInt(nodes.size()));
    }

    private void repeat(Runnable step) {
        Runnable loop = () -> {
            while (!leaving) {
                try {
                    step.run();
                } catch (CompletionException e) {
                    unanswered.incrementAndGet();
                }
                Waits.pause(2);
            }
        };
        members.add(CompletableFuture.runAsync(loop, threads));
    }
}
