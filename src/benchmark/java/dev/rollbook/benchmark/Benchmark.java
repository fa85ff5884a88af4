package dev.rollbook.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** Prints the tables of docs/performance.md. Each figure is a ratio within this one run. */
public final class Benchmark {

    private interface Part {
        void run(Path scratch) throws Exception;
    }

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, Part> parts = new LinkedHashMap<>();
        parts.put("store", Throughput::storingGames);
        parts.put("commands", Throughput::smallCommands);
        parts.put("duels", Duels::besideRaces);
        parts.put("read", Throughput::reading);
        parts.put("network", Network::besideBoardgame);
        parts.put("postgres", Network::onPostgres);
        parts.put("build", Scale::build);
        parts.put("scale", Scale::toAMillion);
        parts.put("large", Scale::toTenMillion);
        parts.put("heap", WholeStore::ofAMillion);
        parts.put("audit", WholeStore::ofTenMillion);
        parts.put("draw", LargeDraws::run);
        parts.put("round", BusyRound::run);
        parts.put("bot", BotStrength::run);
        parts.put("start", StartUp::run);
        parts.put("growth", FileGrowth::whilePlaying);
        parts.put("exit", FileSizes::afterExit);

        List<String> chosen =
                arguments[0].equals("all") ? List.copyOf(parts.keySet()) : List.of(arguments[0].split(","));
        if (!parts.keySet().containsAll(chosen)) {
            throw new IllegalArgumentException("The parts are " + parts.keySet());
        }
        System.out.printf(
                "Java %s, %d cores%n", Runtime.version(), Runtime.getRuntime().availableProcessors());
        for (String name : chosen) {
            // Under target, since the temporary folder may be in memory, where a sync costs nothing.
            Path scratch = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "benchmark-");
            try {
                parts.get(name).run(scratch);
            } finally {
                FileSystemUtils.deleteRecursively(scratch);
            }
        }
        System.exit(0);
    }
}
