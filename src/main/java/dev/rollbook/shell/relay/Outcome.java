package dev.rollbook.shell.relay;

import dev.rollbook.engine.Lists;
import dev.rollbook.shell.ExitCode;
import java.util.List;

/**
 * How a command ended, and what it changed about its terminal.
 *
 * @param leaving whether it was the terminal's last
 * @param startedServer whether it left a server running
 */
record Outcome(ExitCode code, boolean leaving, boolean startedServer, List<String> choices) {

    static Outcome read(Message done) {
        return new Outcome(
                ExitCode.valueOf(done.part(0)),
                Boolean.parseBoolean(done.part(1)),
                Boolean.parseBoolean(done.part(2)),
                done.from(3));
    }

    List<String> parts() {
        return Lists.join(List.of(code.name(), String.valueOf(leaving), String.valueOf(startedServer)), choices);
    }
}
