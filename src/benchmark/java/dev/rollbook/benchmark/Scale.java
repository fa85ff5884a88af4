package dev.rollbook.benchmark;

import dev.rollbook.testing.Http;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The same work on two {@linkplain ClubStore stores}, of which one has ten times the games. */
final class Scale {

    private static final int GAMES_FOR_A_MILLION_EVENTS = 20_000;
    private static final int BATCH = 25;

    private static final List<String> COMMANDS = List.of(
            "leaderboard race",
            "leaderboard pokemon",
            "leaderboard duel",
            "leaderboard race --since 2020-01-01",
            "games",
            "race history --car " + ClubStore.RARE_CAR,
            "replay 1",
            "race advance");
    private static final List<String> PAGES =
            List.of("/api/v1/admin/totals", "/admin/games?type=pokemon", "/api/v1/games?status=playing", "/");

    private final Installed small;
    private final Installed large;

    private Scale(Path scratch, int smallerGames) throws Exception {
        Installed installed = Installed.in(scratch);
        small = filled(installed, smallerGames);
        large = filled(installed, 10 * smallerGames);
    }

    static void toAMillion(Path scratch) throws Exception {
        System.out.printf("%n## 100,000 events | 1,000,000 events | ratio%n");
        new Scale(scratch, GAMES_FOR_A_MILLION_EVENTS / 10).compareAll();
    }

    static void toTenMillion(Path scratch) throws Exception {
        System.out.printf("%n## 1,000,000 events | 10,000,000 events | ratio%n");
        new Scale(scratch, GAMES_FOR_A_MILLION_EVENTS).compareAll();
    }

    static void build(Path scratch) throws Exception {
        for (int games = GAMES_FOR_A_MILLION_EVENTS / 10; games <= 10 * GAMES_FOR_A_MILLION_EVENTS; games *= 10) {
            built(games);
        }
    }

    static Installed withMillions(Installed installed, int millions) throws Exception {
        return filled(installed, millions * GAMES_FOR_A_MILLION_EVENTS);
    }

    private static Installed filled(Installed installed, int games) throws Exception {
        Installed copy = installed.at("club-" + games);
        Files.copy(built(games), Files.createDirectory(copy.home()).resolve(Installed.DATABASE));
        return copy;
    }

    /** Built once, and kept until {@code mvnw clean}. */
    private static Path built(int games) throws Exception {
        Path home = Path.of("target", "benchmark-stores", String.valueOf(games));
        if (!Files.exists(home)) {
            Path draft = Files.createTempDirectory(Files.createDirectories(home.getParent()), "draft-");
            ClubStore.fill(draft, games);
            Files.move(draft, home);
        }
        return home.resolve(Installed.DATABASE);
    }

    private void compareAll() throws Exception {
        print(
                "start",
                new Comparison()
                        .side("small", () -> small.run("race a,b 1000 --step"))
                        .side("large", () -> large.run("race a,b 1000 --step"))
                        .run(1, 5));
        try (var one = small.shell();
                var other = large.shell()) {
            for (String command : COMMANDS) {
                compareWarm(command, () -> one.run(command), () -> other.run(command));
            }
            String early = receiptOf(one);
            String otherEarly = receiptOf(other);
            compareWarm(
                    "a receipt's look-up", () -> one.run("events " + early), () -> other.run("events " + otherEarly));
            print(
                    "my-pokemon --all, for each row",
                    new Comparison()
                            .timed("small", () -> secondsForARow(one))
                            .timed("large", () -> secondsForARow(other))
                            .run(15, 15));
        }
        try (var one = small.serve();
                var other = large.serve()) {
            Http member = signedIn(small, one);
            Http otherMember = signedIn(large, other);
            for (String page : PAGES) {
                boolean admin = page.contains("/admin");
                compareWarm(
                        page,
                        () -> load(admin ? one.operator() : member, page),
                        () -> load(admin ? other.operator() : otherMember, page));
            }
        }
    }

    private static String receiptOf(Installed.OpenShell shell) throws IOException {
        return shell.run("replay 1").get("receipt").asString();
    }

    private static double secondsForARow(Installed.OpenShell shell) throws IOException {
        long start = System.nanoTime();
        int rows = shell.run("my-pokemon --all").size();
        return (System.nanoTime() - start) / 1e9 / rows;
    }

    private static Http signedIn(Installed store, Installed.Server server) {
        String token = store.pipe("", "token", "issue", ClubStore.MEMBER).out().strip();
        return new Http(server.operator().server()).as(token);
    }

    private static void load(Http client, String page) {
        Check.equal(client.get(page).status(), 200);
    }

    /** Start-up would hide what a query costs, and one run takes too few milliseconds to time. */
    private static void compareWarm(String name, Comparison.Work onSmall, Comparison.Work onLarge) throws Exception {
        print(
                name,
                new Comparison()
                        .timed("small", () -> Comparison.each(BATCH, onSmall))
                        .timed("large", () -> Comparison.each(BATCH, onLarge))
                        .run(15, 21));
    }

    private static void print(String name, Comparison both) {
        System.out.printf(
                "%s: %s | %s | %s%n",
                name, both.milliseconds("small"), both.milliseconds("large"), both.ratio("large", "small"));
    }
}
