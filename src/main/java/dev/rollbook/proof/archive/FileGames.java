package dev.rollbook.proof.archive;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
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
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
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

    private record Result(String status, List<String> players, List<String> winners, String headline) {}

    private final Replayer replayer;
    private final GameTypes types;

    FileGames(Replayer replayer, GameTypes types) {
        this.replayer = replayer;
        this.types = types;
    }

    /** In the order of the file. A player is given by the name that they have in it. */
    public Listing list(Path file, @Nullable String type, @Nullable String player, int limit, long skip, Meter meter) {
        Lister lister = new Lister(type, player, limit, skip);
        Optional<Flaw> ofFile = read(file, meter, lister.players, lister);
        if (player != null
                && ofFile.isEmpty()
                && lister.players.values().stream().noneMatch(lister::isWanted)) {
            throw new Rejection("file.no-such-player", Characters.excerpt(player));
        }
        return new Listing(lister.games, lister.matched > skip + limit, withFile(lister.report, ofFile));
    }

    /** With no reference, the file has to hold just one game. */
    public Picked pick(Path file, @Nullable GameReference reference, Meter meter) {
        Map<UUID, Player> players = new HashMap<>();
        List<FiledGame> found = new ArrayList<>();
        AtomicBoolean numbered = new AtomicBoolean();
        Optional<Flaw> ofFile = read(file, meter, players, game -> {
            numbered.compareAndSet(false, game.stored().number() > 0);
            if (found.size() < 2 && (reference == null || reference.names(game.stored()))) {
                found.add(game);
            }
        });
        if (found.size() == 1) {
            Replay replay = replayer.replay(found.get(0).stored());
            CitedInFile cited = new CitedInFile(replayer);
            cited.add(found.get(0), replay);
            Report own = Report.of(replay, found.get(0).flaw(replay));
            return new Picked(
                    replay,
                    ofFile.isPresent() ? withFile(own, ofFile) : own.plus(cited.check(file, false)),
                    players,
                    found.get(0).names());
        }
        if (ofFile.isPresent()) {
            throw new AuditFailure(ofFile.get());
        }
        if (reference == null) {
            throw new Rejection("file.which-game");
        }
        if (found.size() > 1) {
            throw new Rejection("game.ambiguous", reference.text());
        }
        boolean lacksNumbers = reference.number().isPresent() && !numbered.get();
        throw new Rejection(lacksNumbers ? "file.has-no-numbers" : "file.no-such-game", reference.text());
    }

    /** Returns what is wrong with the file as a whole. */
    private static Optional<Flaw> read(Path file, Meter meter, Map<UUID, Player> players, Consumer<FiledGame> games) {
        try {
            ArchiveReader.read(file, List.of(Kind.EXPORT, Kind.BACKUP), meter, new ArchiveReader.Visitor() {
                @Override
                public void player(Player player) {
                    players.put(player.id(), player);
                }

                @Override
                public void game(FiledGame game) {
                    games.accept(game);
                }
            });
            return Optional.empty();
        } catch (AuditFailure e) {
            return Optional.of(e.flaw());
        }
    }

    private static Report withFile(Report games, Optional<Flaw> ofFile) {
        return ofFile.map(flaw -> FileVerifier.withFlawOfFile(games, flaw)).orElse(games);
    }

    private final class Lister implements Consumer<FiledGame> {

        private final @Nullable String type;
        private final @Nullable String wanted;
        private final int limit;
        private final long skip;
        private final Map<UUID, Player> players = new HashMap<>();
        private final List<GameInFile> games = new ArrayList<>();
        private Report report = Report.EMPTY;
        private long matched;

        Lister(@Nullable String type, @Nullable String player, int limit, long skip) {
            this.type = type;
            this.wanted = player == null ? null : Normalizer.normalize(Characters.strip(player), Normalizer.Form.NFC);
            this.limit = limit;
            this.skip = skip;
        }

        @Override
        public void accept(FiledGame filed) {
            StoredGame game = filed.stored();
            if (type != null && !type.equals(game.header().type())) {
                return;
            }
            Replay replay = replayer.replay(game);
            boolean matches = wanted == null
                    || replay.participants().stream().map(players::get).anyMatch(this::isWanted);
            if (matches && matched++ >= skip && games.size() < limit) {
                Report own = Report.of(replay, filed.flaw(replay));
                report = report.plus(own);
                games.add(entry(game, own.verdict(), own.passed() ? result(replay.proven()) : null));
            }
        }

        boolean isWanted(@Nullable Player player) {
            return player != null && player.name().equalsIgnoreCase(wanted);
        }

        private GameInFile entry(StoredGame game, Verdict verdict, @Nullable Result result) {
            String owner = name(game.header().player());
            List<StoredCommand> commands = game.commands();
            return new GameInFile(
                    game.number() > 0 ? game.number() : null,
                    game.header().id(),
                    game.header().type(),
                    owner,
                    result == null ? List.of(owner) : result.players(),
                    game.header().origin(),
                    verdict.id(),
                    result == null ? null : result.status(),
                    result == null ? List.of() : result.winners(),
                    result == null ? "" : result.headline(),
                    commands.isEmpty() ? null : commands.get(0).time(),
                    commands.isEmpty() ? null : game.latestCommand().time(),
                    game.receipt());
        }

        private <S extends GameState> Result result(Game<S, ?, ?> game) {
            GameDefinition<S, ?, ?> definition = types.of(game.rules());
            List<String> seats = Seated.playersOf(game).stream().map(this::name).toList();
            return RulesFailed.guard(
                    game.type(),
                    () -> new Result(
                            game.state().status().id(),
                            seats,
                            definition.scores(game.state()).stream()
                                    .filter(Score::won)
                                    .map(score ->
                                            score.entrant().isEmpty() ? seats.get(score.seat() - 1) : score.entrant())
                                    .toList(),
                            Characters.excerpt(definition.headline(game.state()))));
        }

        private String name(UUID id) {
            Player player = players.get(id);
            return player == null ? id.toString() : player.name();
        }
    }
}
