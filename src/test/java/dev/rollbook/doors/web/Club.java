package dev.rollbook.doors.web;

import static java.util.stream.Collectors.joining;

import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.matches.Referee;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.Seat;
import dev.rollbook.play.table.TableCommand;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.proof.archive.Exporter;
import dev.rollbook.proof.receipts.Notary;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A store whose clock stands still, with an organiser who can do all that an operator can, and numbered members. */
final class Club implements AutoCloseable {
    static final List<String> SECRETS = List.of("first secret", "second secret", "셋째");

    final TestStore store;
    final Tabletop table;
    private final Path folder;

    Club(Path folder) {
        this.folder = folder;
        store = new TestStore(TestStore.h2(folder), TestStore.h2(folder).backend(), TestClock.class);
        table = new Tabletop(store);
    }

    Player member(int seat) {
        return store.player(seat == 2 ? "<i>민지" : "member-" + seat);
    }

    Player organiser() {
        return store.player("organiser");
    }

    long openDraw(String seed) {
        return table.open(organiser(), "derby", Map.of("title", "<i>Spring draw", "prizes", 2), seed);
    }

    void seat(long game, List<String> secrets) {
        for (int seat = 1; seat <= secrets.size(); seat++) {
            table.join(member(seat), game, secrets.get(seat - 1));
        }
    }

    /** Seats the members and closes the table. Gives what the first one's browser then keeps. */
    String seatAndClose(long game, List<String> secrets) {
        seat(game, secrets);
        store.get(Matches.class).close(organiser(), game, Guard.NONE);
        return "pledge %s\nclosing %s\nclosed-list %s\n%s%s\n"
                .formatted(
                        Seat.pledgeOf(secrets.get(0)),
                        store.get(Games.class).record(game).receipt(),
                        secrets.stream().map(Seat::pledgeOf).collect(joining(",")),
                        receipt(game),
                        key());
    }

    /** A null secret is not revealed. */
    void reveal(long game, List<String> secrets) {
        for (int seat = 1; seat <= secrets.size(); seat++) {
            if (secrets.get(seat - 1) != null) {
                table.reveal(member(seat), game, secrets.get(seat - 1));
            }
        }
    }

    /** A game of Hoard among the first members, who pledge nothing. */
    long hoard(int members, Map<String, ?> options) {
        long game = table.open(member(1), "hoard", options, null);
        seat(game, Collections.nCopies(members, null));
        return game;
    }

    /** The same, played to its end with moves, delays and departures that follow from the seed. */
    long hoardAtRandom(int seed) {
        Random random = new Random(seed);
        int members = 2 + random.nextInt(2);
        int bots = random.nextInt(2);
        Map<String, Object> options = new HashMap<>(Map.of("seats", members + bots, "bots", bots, "turns", 14));
        options.put(
                "leaving",
                List.of("end-match", "drop-out", "pass", "bot-plays-on").get(seed % 4));
        if (random.nextBoolean()) {
            options.put("bankSeconds", 150);
        }
        long game = hoard(members, options);
        for (Match<?> match = table.match(game); !match.isOver(); match = table.match(game)) {
            Match<?> now = match;
            int awaited = HostedMatch.of(store.get(Games.class).load(game))
                    .orElseThrow()
                    .awaited()
                    .get(0);
            int any = 1 + random.nextInt(members);
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> letTheDeadlinePass(game);
                case 3 -> table.move(member(now.exitOf(any).isEmpty() ? any : awaited), game, "resign", Map.of());
                case 4 -> table.move(member(awaited), game, "fold", Map.of());
                case 5 -> stopTheServer(game, Duration.ofMillis(1 + random.nextInt(500_000)));
                default -> {
                    long left = store.get(TestClock.class).instant().until(now.deadline(), ChronoUnit.MILLIS);
                    pass(Duration.ofMillis(random.nextLong(left + 1)));
                    table.move(member(awaited), game, "take", Map.of("coins", random.nextInt(3)));
                }
            }
        }
        return game;
    }

    void pass(Duration time) {
        store.get(TestClock.class).pass(time);
    }

    void letTheDeadlinePass(long game) {
        store.get(TestClock.class)
                .pass(Duration.between(
                        store.get(TestClock.class).instant(), table.match(game).deadline()));
        giveAsServer(game, new TableCommand.TimeOut(store.get(TestClock.class).instant()));
        store.get(Referee.class).settle(store.get(Games.class).load(game));
    }

    void stopTheServer(long game, Duration time) {
        Instant since = store.get(TestClock.class).instant();
        store.get(TestClock.class).pass(time);
        giveAsServer(game, new TableCommand.Postpone(since.plus(time), since));
    }

    String receipt(long game) {
        return store.get(Notary.class)
                .sign(store.get(Games.class).record(game), null)
                .text();
    }

    String key() {
        return store.get(Notary.class).keys().get(0);
    }

    String export(long game) {
        store.get(Exporter.class).export(game, folder.resolve("export"), true);
        return read("export");
    }

    String backUp() {
        store.get(Backups.class).backUp(folder.resolve("backup"), true, Meter.SILENT);
        return read("backup");
    }

    void restore() {
        TestShell.english(store)
                .run("restore", "--file", folder.resolve("backup").toString())
                .succeeded();
    }

    @Override
    public void close() {
        store.close();
    }

    private void giveAsServer(long game, TableCommand command) {
        Play play = store.get(Play.class);
        var hosted = (Hosted<?, ?, ?>) store.get(GameTypes.class)
                .named(store.get(Games.class).header(game).type());
        play.give(null, game, Guard.NONE, header -> {}, hosted.rules(), before -> command);
    }

    private String read(String name) {
        try {
            return Files.readString(folder.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
