package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CallerFiles;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.TypedTimes;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Lists;
import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.proof.archive.Exporter;
import dev.rollbook.proof.archive.Importer;
import dev.rollbook.proof.archive.Selection;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.proof.audit.Verdict;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.StorageFailure;
import dev.rollbook.record.store.Store;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class FileCommands implements CommandGroup {

    record Written(String file, long games) {}

    record Restored(long games, long events, long damaged, String kept) {}

    private static final String EXPORT =
            "export [<game>] [--all] --file F [--player P] [--type T] [--since D] [--until D] [--numbers] [--force]";

    private final Exporter exporter;
    private final Importer importer;
    private final Backups backups;
    private final GameArguments games;
    private final CurrentPlayer currentPlayer;
    private final Console console;
    private final Settings settings;
    private final Store store;
    private final CallerFiles files;
    private final TypedTimes times;
    private final Reports reports;
    private final AdminLog log;
    private final Players players;
    private final GameTypes types;

    FileCommands(
            Exporter exporter,
            Importer importer,
            Backups backups,
            GameArguments games,
            CurrentPlayer currentPlayer,
            Console console,
            TypedTimes times,
            Reports reports,
            AdminLog log,
            Players players,
            GameTypes types,
            CallerFiles files,
            Store store,
            Settings settings) {
        this.settings = settings;
        this.store = store;
        this.files = files;
        this.players = players;
        this.types = types;
        this.log = log;
        this.exporter = exporter;
        this.importer = importer;
        this.backups = backups;
        this.games = games;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.times = times;
        this.reports = reports;
    }

    @Command(name = "export", group = "keep", help = EXPORT)
    @Syntax(subject = Subject.GAME)
    public void export(
            @Argument(index = 0) @Nullable String game,
            @Option boolean all,
            @Option(required = true) String file,
            @Option @Nullable String player,
            @Option @Nullable String type,
            @Option @Nullable String since,
            @Option @Nullable String until,
            @Option(longName = "numbers") boolean numbered,
            @Option boolean force) {
        boolean many = all || Stream.of(player, type, since, until).anyMatch(Objects::nonNull);
        if (many == (game != null)) {
            throw new UsageError("usage.export");
        }
        store.requireExisting(settings.noStore());
        Report report;
        if (game == null) {
            Selection selection = new Selection(
                    player == null ? null : players.named(player).id(),
                    type == null ? null : types.named(type).type(),
                    times.period(since, until));
            report = recorded(
                    "export",
                    "",
                    () -> exporter.export(
                            selection, numbered, files.create(file, force), console.progress("progress.export")));
        } else {
            long number = games.number(game);
            report = recorded(
                    "export", "#" + number, () -> exporter.export(number, numbered, files.create(file, force)));
        }
        console.result(new Written(file, report.games()), "export.done", report.games(), file);
        reports.warn(report, "export.flawed");
    }

    @Command(name = "import", group = "keep", help = "import --file F")
    public void importGames(@Option(required = true) String file) {
        Importer.Result result =
                files.read(file, path -> importer.importFrom(path, console.progress("progress.import")));
        List<String> done = List.of(console.text("import.done", result.added(), result.extended(), result.skipped()));
        List<String> renumbered = result.numbers().isEmpty()
                ? List.of()
                : console.table(
                                "table.renumbered",
                                result.numbers(),
                                game -> List.of(game.from(), game.to(), game.id()))
                        .uncut()
                        .lines();
        console.result(result, Lists.join(done, renumbered));
        if (result.firstGame() != null) {
            console.notice("import.numbers", result.firstGame());
        }
        result.renamed().forEach(player -> console.notice("import.renamed", player.from(), player.to()));
        result.unfinished().forEach(game -> console.notice("import.unfinished", game.game(), game.player()));
    }

    @Command(name = "backup", group = "keep", help = "backup --file F [--force]")
    public void backup(@Option(required = true) String file, @Option boolean force) {
        store.requireExisting(settings.noStore());
        Report report = recorded(
                "backup", "", () -> backups.backUp(files.create(file, force), console.progress("progress.backup")));
        console.result(new Written(file, report.games()), "backup.done", report.games(), file);
        reports.warn(report, "backup.flawed");
    }

    @Command(name = "restore", group = "keep", help = "restore --file F")
    public void restore(@Option(required = true) String file) {
        Backups.Restored restored = restoreOrRecordWhyNot(file);
        currentPlayer.followStore();
        Report audit = restored.audit();
        console.result(
                new Restored(
                        audit.games(),
                        audit.events(),
                        audit.failed(),
                        restored.kept().toString()),
                List.of(
                        console.text("restore.done", audit.games(), file),
                        console.text("restore.kept", restored.kept())));
        reports.warn(audit, "restore.flawed");
        if (audit.flaws().stream().anyMatch(flaw -> flaw.finding().verdict() == Verdict.UNVERIFIABLE)) {
            console.notice("restore.lacks-rules");
        }
        if (restored.wasDamaged()) {
            console.notice("restore.revocations-lost");
        }
    }

    private Report recorded(String action, String subject, Supplier<Report> work) {
        return log.performCopy(Actor.inShell(), action, subject, work, Report::outcome);
    }

    /** A restore that succeeds records itself. It cannot be recorded beforehand, as the store may be damaged. */
    private Backups.Restored restoreOrRecordWhyNot(String file) {
        try {
            return files.read(file, path -> backups.restore(path, console.progress("progress.restore")));
        } catch (Failure e) {
            try {
                store.requireExisting(settings.noStore());
                log.record(
                        Actor.inShell(), "restore", "", "failed: " + e.reason().code());
            } catch (StorageFailure unrecorded) {
                // The first failure is the one to report.
            }
            throw e;
        }
    }
}
