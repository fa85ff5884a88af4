package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.ExitCode;
import dev.rollbook.engine.Lists;
import java.util.List;

/**
 * How a command ended, and what it changed about its terminal.
 *
 * @param leaving whether it was the terminal's last
 * @param startedServer whether it left a server running
 */
record CommandResult(ExitCode code, boolean leaving, boolean startedServer, List<String> choices) {

    static CommandResult read(Message done) {
        return new CommandResult(
                ExitCode.valueOf(done.part(0)),
                Boolean.parseBoolean(done.part(1)),
                Boolean.parseBoolean(done.part(2)),
                done.from(3));
    }

    List<String> parts() {
        return Lists.join(List.of(code.name(), String.valueOf(leaving), String.valueOf(startedServer)), choices);
    }
}
