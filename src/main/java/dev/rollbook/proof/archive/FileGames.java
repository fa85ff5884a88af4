package dev.rollbook.proof.archive;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Score;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.audit.AuditFailure;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.GameReference;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.proof.audit.Verdict;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Header;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredGame;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Lists the games of an export or a backup, and picks one out. It opens no store. */
@Component
public final class FileGames {

    /** {@code report} covers the listed games and the file as a whole. */
    public record Listing(List<GameInFile> games, boolean more, Report report) {}

    /** {@code report} covers this game and the file as a whole, whose checksum is all that guards names and numbers. */
    public record Picked(Replay replay, Report report, Map<UUID, Player> players, List<KeptName> names) {

        /** Its number at home if the file gives it, or else its UUID. */
        public String name() {
            StoredGame game = replay.stored();
            return game.number() > 0
                    ? String.valueOf(game.number())
                    : game.header().id().toString();
        }
    }

    private final Replayer replayer;
    private final GameTypes types;

    FileGames(Replayer replayer, GameTypes types) {
        this.replayer = replayer;
        this.types = types;
    }

    /** In the order of the file. A player is given by the name that they have in it. */
    public Listing list(Path file, @Nullable String type, @Nullable String player, int limit, long skip, Meter meter) {
        String name = player == null ? null : Normalizer.normalize(Characters.strip(player), Normalizer.Form.NFC);
        Predicate<@Nullable Player> wanted = one -> one != null && one.name().equalsIgnoreCase(name);
        Map<UUID, Player> players = new HashMap<>();
        List<GameInFile> games = new ArrayList<>();
        Report report = Report.EMPTY;
        long matched = 0;
        try (ArchiveReader reader = new ArchiveReader(file, meter, Kind.values())) {
            reader.onPlayer(one -> players.put(one.id(), one));
            for (FiledGame filed : reader) {
                if (type != null && !type.equals(filed.stored().header().type())) {
                    continue;
                }
                Replay replay = replayer.replay(filed.stored());
                boolean matches = player == null
                        || replay.participants().stream().map(players::get).anyMatch(wanted);
                if (matches && matched++ >= skip && games.size() < limit) {
                    Report own = Report.of(replay, filed.flaw(replay));
                    report = report.plus(own);
                    Game<?, ?, ?> sound = own.passed() ? replay.proven() : null;
                    games.add(RulesFailed.guard(
                            filed.stored().header().type(),
                            () -> entry(filed.stored(), own.verdict(), sound, players)));
                }
            }
            if (player != null && players.values().stream().noneMatch(wanted)) {
                throw new Rejection("file.no-such-player", Characters.excerpt(player));
            }
        } catch (AuditFailure e) {
            report = FileVerifier.withFlawOfFile(report, e.flaw());
        }
        return new Listing(games, matched > skip + limit, report);
    }

    /** With no reference, the file has to hold just one game. */
    public Picked pick(Path file, @Nullable GameReference reference, Meter meter) {
        Map<UUID, Player> players = new HashMap<>();
        List<FiledGame> found = new ArrayList<>();
        boolean numbered = false;
        Flaw ofFile = null;
        try (ArchiveReader reader = new ArchiveReader(file, meter, Kind.values())) {
            reader.onPlayer(player -> players.put(player.id(), player));
            for (FiledGame game : reader) {
                numbered |= game.stored().number() > 0;
                if (found.size() < 2 && (reference == null || reference.names(game.stored()))) {
                    found.add(game);
                }
            }
        } catch (AuditFailure e) {
            if (found.size() != 1) {
                throw e;
            }
            ofFile = e.flaw();
        }
        if (found.size() == 1) {
            FiledGame game = found.get(0);
            Replay replay = replayer.replay(game.stored());
            CitedInFile cited = new CitedInFile(replayer);
            cited.add(game, replay);
            Report own = Report.of(replay, game.flaw(replay));
            Report report =
                    ofFile == null ? own.plus(cited.check(file, false)) : FileVerifier.withFlawOfFile(own, ofFile);
            return new Picked(replay, report, players, game.names());
        }
        if (reference == null) {
            throw new Rejection("file.which-game");
        }
        if (found.size() > 1) {
            throw new Rejection("game.ambiguous", reference.text());
        }
        boolean lacksNumbers = reference.number().isPresent() && !numbered;
        throw new Rejection(lacksNumbers ? "file.has-no-numbers" : "file.no-such-game", reference.text());
    }

    private <S extends GameState> GameInFile entry(
            StoredGame game, Verdict verdict, @Nullable Game<S, ?, ?> sound, Map<UUID, Player> players) {
        Function<UUID, String> name =
                id -> players.containsKey(id) ? players.get(id).name() : id.toString();
        Header header = game.header();
        List<String> seats = (sound == null ? List.of(header.player()) : Seated.playersOf(sound))
                .stream().map(name).toList();
        List<Score> scores = sound == null ? List.of() : types.of(sound.rules()).scores(sound.state());
        List<StoredCommand> commands = game.commands();
        return new GameInFile(
                game.number() > 0 ? game.number() : null,
                header.id(),
                header.type(),
                name.apply(header.player()),
                seats,
                header.origin(),
                verdict.id(),
                sound == null ? null : sound.state().status().id(),
                scores.stream()
                        .filter(Score::won)
                        .map(score -> score.entrant().isEmpty() ? seats.get(score.seat() - 1) : score.entrant())
                        .toList(),
                sound == null ? "" : Characters.excerpt(types.of(sound.rules()).headline(sound.state())),
                commands.isEmpty() ? null : commands.get(0).time(),
                commands.isEmpty() ? null : game.latestCommand().time(),
                game.receipt());
    }
}
