package dev.rollbook.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Lists;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Jar;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The Node.js programs of src/benchmark/peer: boardgame.io's server, and one client for it and for Rollbook. */
final class Peer implements AutoCloseable {

    private static final Path FOLDER = Path.of("src/benchmark/peer");

    /** Servers of one product. The players are spread over them, and a watcher uses the last. */
    record Site(String product, List<String> nodes) {

        static Site of(Installed.Server... servers) {
            return new Site(
                    "socket",
                    Arrays.stream(servers)
                            .map(server -> server.operator().server().toString())
                            .toList());
        }

        Site overHttp() {
            return new Site("http", nodes);
        }
    }

    private final List<Process> processes = new ArrayList<>();
    private final Process client;

    Peer() throws IOException {
        ProcessBuilder install = new ProcessBuilder("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund");
        Jar.finish(install.directory(FOLDER.toFile()), "").succeeded();
        client = node("client.js");
    }

    Site inMemory() throws IOException {
        return boardgame(node("server.js"));
    }

    Site onFiles(Path folder) throws IOException {
        return boardgame(node("server.js", folder.toString()));
    }

    /** Sixteen players play so many races each. Gives the seconds for a move, the start of its race included. */
    double play(Site site, int races) throws IOException {
        return secondsForAMove("play", site, races);
    }

    /** The same for duels, which are opened and joined within the time too. */
    double duel(Site site, int duels) throws IOException {
        return secondsForAMove("duels", site, duels);
    }

    /** Gives the median of the seconds from sending a move until a watcher sees it. */
    double watch(Site site, int races) throws IOException {
        return order("watch", site, races);
    }

    void openSockets(Site site, int count) throws IOException {
        Check.equal((long) order("openSockets", site, count), count);
    }

    void closeSockets(Site site) throws IOException {
        order("closeSockets", site, 0);
    }

    @Override
    public void close() {
        processes.forEach(Process::destroy);
    }

    /** The time ends with a read of the standings, which waits for the follower to be level. */
    private double secondsForAMove(String work, Site site, int games) throws IOException {
        long start = System.nanoTime();
        double moves = order(work, site, games);
        if (!site.product().equals("boardgame")) {
            Check.equal(
                    new Http(URI.create(site.nodes().get(0)))
                            .get("/api/v1/standings/duel?limit=1")
                            .status(),
                    200);
        }
        return (System.nanoTime() - start) / 1e9 / moves;
    }

    private double order(String work, Site site, int count) throws IOException {
        var order = Map.of("work", work, "product", site.product(), "nodes", site.nodes(), "count", count);
        client.outputWriter(UTF_8)
                .append(Json.MAPPER.writeValueAsString(order))
                .append('\n')
                .flush();
        return Double.parseDouble(client.inputReader(UTF_8).readLine());
    }

    private static Site boardgame(Process server) throws IOException {
        return new Site("boardgame", List.of(server.inputReader(UTF_8).readLine()));
    }

    Process node(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Lists.join(List.of("node"), List.of(arguments)));
        builder.environment().put("NODE_ENV", "production");
        Process process = builder.directory(FOLDER.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        processes.add(process);
        return process;
    }
}
