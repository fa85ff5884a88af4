package dev.rollbook.doors.shell;

import java.util.List;
import org.jline.reader.Candidate;

/** Where one terminal's commands run: in this process, or in the one that has the store. */
public interface Session {

    ExitCode run(ShellRequest request);

    String prompt();

    /** What could stand in place of the word that is being typed. */
    List<Candidate> complete(List<String> before, String word);
}
