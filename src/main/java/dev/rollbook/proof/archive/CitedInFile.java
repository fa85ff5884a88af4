package dev.rollbook.proof.archive;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.audit.Citation;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.proof.audit.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Holds a file's games to what they say of each other. One may stand anywhere in it, so this reads the file again. */
final class CitedInFile {

    private record Claim(UUID by, long line, Citation citation) {
        Report check(@Nullable Replay cited) {
            return citation.check(cited)
                    .map(finding -> Report.of(new Flaw(null, by, line, finding)))
                    .orElse(Report.EMPTY);
        }
    }

    private final Replayer replayer;
    private final Map<UUID, List<Claim>> claims = new LinkedHashMap<>();

    CitedInFile(Replayer replayer) {
        this.replayer = replayer;
    }

    void add(FiledGame game, Replay replay) {
        for (Citation citation : replay.citations()) {
            claims.computeIfAbsent(citation.game(), id -> new ArrayList<>())
                    .add(new Claim(game.stored().header().id(), game.line(), citation));
        }
    }

    /** With {@code audited}, every game of the file is in a report already. Otherwise the cited ones go into this one. */
    Report check(Path file, boolean audited) {
        if (claims.isEmpty()) {
            return Report.EMPTY;
        }
        CitedInFile further = new CitedInFile(replayer);
        List<Report> reports = new ArrayList<>();
        try (ArchiveReader reader = new ArchiveReader(file, Meter.SILENT, Kind.values())) {
            for (FiledGame game : reader) {
                List<Claim> about = claims.remove(game.stored().header().id());
                if (about != null) {
                    Replay replay = replayer.replay(game.stored());
                    about.forEach(claim -> reports.add(claim.check(replay)));
                    if (!audited) {
                        reports.add(Report.of(replay, game.flaw(replay)));
                        further.add(game, replay);
                    }
                }
            }
        }
        claims.values().forEach(about -> about.forEach(claim -> reports.add(claim.check(null))));
        return reports.stream().reduce(Report.EMPTY, Report::plus).plus(further.check(file, false));
    }
}
