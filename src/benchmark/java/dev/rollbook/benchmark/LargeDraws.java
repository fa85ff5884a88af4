package dev.rollbook.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A draw from a file to its winners, in a heap of 256 MB. Start-up is left out, since it would hide the growth. */
final class LargeDraws {

    private static final String ROLLED = "3 1 6 6 2 5 4 1 1 3 2 2 6 4 5 1 3 6 2 4";

    private LargeDraws() {}

    static void run(Path scratch) throws Exception {
        Installed installed = Installed.in(scratch).withHeap("256m");
        AtomicInteger stores = new AtomicInteger();
        Comparison sizes = new Comparison();
        for (int entrants : List.of(5_000, 50_000)) {
            Files.writeString(
                    installed.file(entrants + ".csv"),
                    IntStream.rangeClosed(1, entrants)
                            .mapToObj(n -> "회원 " + n + ",m" + n + "@example.org," + (1 + n % 3))
                            .collect(joining("\n", "Name,Email,Tickets\n", "\n")));
            sizes.timed(entrants + " entrants", () -> {
                try (var shell =
                        installed.at("store" + stores.incrementAndGet()).shell()) {
                    Files.writeString(installed.file("warm-up.csv"), "Name,Tickets\nAnn,1\n");
                    draw(shell, "warm-up.csv");
                    return Comparison.each(1, () -> {
                        JsonNode drawn = draw(shell, entrants + ".csv");
                        Check.equal(drawn.get("entrants").asLong(), entrants);
                        Check.equal(drawn.get("picks").size(), 7);
                    });
                }
            });
        }
        sizes.run(0, 3)
                .printTimes("Loading, sealing and drawing in 256 MB")
                .printTime("50000 entrants", "5000 entrants");
    }

    private static JsonNode draw(Installed.OpenShell shell, String file) throws IOException {
        shell.run("draw new title=Raffle prizes=A,B,C,D,E alternates=2 numbers=dice --file " + file);
        shell.run("draw seal");
        return shell.run("draw settle " + ROLLED);
    }
}
