package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.Surroundings;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;

/** Where a terminal is. */
record Place(String directory, String home, String zone, String display) {

    static final Place HERE = new Place(
            System.getProperty("user.dir"),
            System.getProperty("user.home"),
            ZoneId.systemDefault().getId(),
            "");

    Surroundings surroundings(List<String> arguments, String language, Reader in, Writer out, Writer err) {
        return new Surroundings(
                arguments,
                Map.of("ROLLBOOK_LANG", language, "HOME", home, "DISPLAY", display),
                directory,
                ZoneId.of(zone),
                new BufferedReader(in),
                new PrintWriter(out),
                new PrintWriter(err),
                false,
                true);
    }
}
