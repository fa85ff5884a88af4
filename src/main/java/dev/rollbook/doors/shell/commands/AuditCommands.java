package dev.rollbook.doors.shell.commands;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.rollbook.doors.shell.CallerFiles;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.TypedTimes;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.doors.text.Stories;
import dev.rollbook.doors.views.ReportView;
import dev.rollbook.engine.Lists;
import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.archive.FileGames;
import dev.rollbook.proof.archive.FileVerifier;
import dev.rollbook.proof.audit.AnnouncedGame;
import dev.rollbook.proof.audit.AnnouncedGame.Comparison;
import dev.rollbook.proof.audit.Announcement;
import dev.rollbook.proof.audit.Finding;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.GameFinder;
import dev.rollbook.proof.audit.GameReference;
import dev.rollbook.proof.audit.Rebuilder;
import dev.rollbook.proof.audit.Receipt;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.proof.audit.Verifier;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class AuditCommands implements CommandGroup {

    private static final String VERIFY =
            "verify [<game>] [--all] [--file F] [--receipt R] [--code C] [--announced TIME] [--value V]";

    private static final Comparison NO_RESULT = new Comparison(null, List.of(), null);

    private final Verifier verifier;
    private final Replayer replayer;
    private final TypedTimes times;
    private final FileVerifier fileVerifier;
    private final Rebuilder rebuilder;
    private final GameArguments games;
    private final Console console;
    private final Settings settings;
    private final Store store;
    private final CallerFiles files;
    private final Reports reports;
    private final AdminLog log;
    private final GameFinder finder;
    private final FileGames fileGames;
    private final KeptReceipts kept;
    private final Stories stories;
    private final Games journal;

    AuditCommands(
            Verifier verifier,
            Replayer replayer,
            TypedTimes times,
            FileVerifier fileVerifier,
            Rebuilder rebuilder,
            GameArguments games,
            Console console,
            Reports reports,
            AdminLog log,
            GameFinder finder,
            FileGames fileGames,
            KeptReceipts kept,
            Stories stories,
            CallerFiles files,
            Store store,
            Settings settings,
            Games journal) {
        this.settings = settings;
        this.store = store;
        this.files = files;
        this.stories = stories;
        this.kept = kept;
        this.finder = finder;
        this.fileGames = fileGames;
        this.log = log;
        this.verifier = verifier;
        this.replayer = replayer;
        this.times = times;
        this.fileVerifier = fileVerifier;
        this.rebuilder = rebuilder;
        this.games = games;
        this.console = console;
        this.reports = reports;
        this.journal = journal;
    }

    /** With nothing named, it audits every game. */
    @Command(name = "verify", group = "look", help = VERIFY)
    @Syntax(
            subject = Subject.GAME,
            phrases = {"announced", "value"})
    public void verify(
            @Argument(index = 0) @Nullable String game,
            @Option boolean all,
            @Option @Nullable String file,
            @Option(longName = "receipt") @Nullable String typedReceipt,
            @Option @Nullable String code,
            @Option(longName = "announced") @Nullable String postedAt,
            @Option @Nullable String value) {
        if (all && (game != null || typedReceipt != null)) {
            throw new UsageError("usage.verify");
        }
        if (file == null) {
            store.requireExisting(settings.noStore());
        }
        Receipt receipt = typedReceipt == null ? null : kept.of(typedReceipt, file == null);
        if (receipt != null && !receipt.isWhole()) {
            console.notice("verify.short-receipt", receipt.hash().length());
        }
        Announcement announced = Announcement.parse(code, times.exact("--announced", postedAt, true), value);
        if (file == null) {
            verifyStore(game == null ? null : games.number(game), receipt, announced);
        } else if (game == null && announced.equals(Announcement.NONE)) {
            files.visit(file, path -> verifyWholeFile(path, receipt));
        } else {
            files.visit(file, path -> verifyInFile(path, game, receipt, announced));
        }
    }

    @Command(name = "rebuild", group = "keep", help = "rebuild")
    public void rebuild() {
        store.requireExisting(settings.noStore());
        Report report = log.perform(
                Actor.inShell(),
                "rebuild",
                "",
                () -> rebuilder.rebuild(console.progress("progress.rebuild")),
                Report::outcome);
        show(report, null, List.of(console.text("rebuild.done", report.games() - report.failed(), report.events())));
    }

    private void verifyStore(@Nullable Long game, @Nullable Receipt receipt, Announcement announced) {
        if (receipt != null) {
            verifyReceipt(receipt, game, announced);
        } else if (game != null) {
            verifyOne(game, null, announced);
        } else if (announced.equals(Announcement.NONE)) {
            Report report = verifier.verifyAll(console.progress("progress.verify"));
            show(report, null, reports.withLead(report, totals(report)));
            reports.noteSeeds(report);
        } else {
            throw new UsageError("announced.which");
        }
    }

    private void verifyWholeFile(Path file, @Nullable Receipt receipt) {
        FileVerifier.Result result = fileVerifier.verify(file, receipt, console.progress("progress.verify"));
        FileVerifier.Holder holder = result.holder();
        Comparison outcome = NO_RESULT;
        if (result.report().passed() && (holder != null || result.report().fairness() != null)) {
            GameReference which =
                    holder == null ? null : GameReference.parse(holder.id().toString());
            outcome = resultOf(fileGames.pick(file, which, Meter.SILENT), Announcement.NONE);
        }
        showVerdict(result.report(), null, totals(result.report()), outcome);
        if (receipt != null && holder != null) {
            console.notice("verify.holder", holder.id(), holder.line());
            noteIfPlayedOn(receipt, holder.receipt());
        }
    }

    private void verifyInFile(Path file, @Nullable String typed, @Nullable Receipt receipt, Announcement announced) {
        GameReference game = typed == null ? null : GameReference.parse(typed);
        FileGames.Picked picked = fileGames.pick(file, game, console.progress("progress.verify"));
        StoredGame stored = picked.replay().stored();
        Report report = receipt == null || receipt.isIn(stored)
                ? picked.report()
                : picked.report().plus(Report.of(receipt.notIn(stored)));
        List<String> verified = List.of(
                console.text("verify.in-file", picked.name(), report.events()),
                console.text("saved.receipt", stored.receipt()));
        showVerdict(
                report,
                stored.number() > 0 ? stored.number() : null,
                report.passed() ? verified : List.of(),
                report.passed() ? resultOf(picked, announced) : NO_RESULT);
        if (receipt != null && report.passed()) {
            noteIfPlayedOn(receipt, stored.receipt());
        }
    }

    private void verifyReceipt(Receipt receipt, @Nullable Long expected, Announcement announced) {
        if (expected != null && receipt.isIn(journal.record(expected))) {
            verifyOne(expected, receipt, announced);
            return;
        }
        Optional<Long> holder = finder.holding(receipt);
        if (holder.isEmpty()) {
            show(Report.of(receipt.notFound()), null, List.of());
        } else if (expected != null) {
            show(Report.of(receipt.elsewhere(expected, holder.get())), expected, List.of());
        } else {
            verifyOne(holder.get(), receipt, announced);
        }
    }

    private void verifyOne(long number, @Nullable Receipt receipt, Announcement announced) {
        Report report = verifier.verify(number);
        if (!report.passed()) {
            showVerdict(report, number, List.of(), NO_RESULT);
            return;
        }
        Game<?, ?, ?> game = journal.load(number);
        String latest = game.stored().receipt();
        showVerdict(
                report,
                number,
                List.of(console.text("verify.game", number, report.events()), console.text("saved.receipt", latest)),
                resultOf(game, stories, () -> verifier.namesOf(game.stored()), announced));
        if (receipt != null) {
            noteIfPlayedOn(receipt, latest);
        }
    }

    private Comparison resultOf(FileGames.Picked picked, Announcement announced) {
        return resultOf(picked.replay().proven(), stories.inFile(picked.players()), picked::names, announced);
    }

    private Comparison resultOf(
            Game<?, ?, ?> game, Stories told, Supplier<List<KeptName>> names, Announcement announced) {
        AnnouncedGame underACode = replayer.announced(game);
        if (underACode != null) {
            return underACode.compare(announced, names.get(), console.language());
        }
        return announced.equals(Announcement.NONE)
                ? new Comparison(null, told.result(console.language(), game), null)
                : Comparison.failed("announced.not-one");
    }

    private void noteIfPlayedOn(Receipt receipt, String latest) {
        if (!latest.startsWith(receipt.hash())) {
            console.notice("verify.played-on");
        }
    }

    private List<String> totals(Report report) {
        String totals = report.passed()
                ? console.text("verify.all", report.games(), report.events())
                : console.text("verify.some", report.games(), report.failed());
        return List.of(totals);
    }

    private void showVerdict(Report report, @Nullable Long game, List<String> lines, Comparison result) {
        Finding differs = result.finding();
        if (differs != null) {
            show(report.plus(Report.of(new Flaw(game, null, null, differs))), game, List.of());
            return;
        }
        reports.fail(report);
        console.result(
                new Verified(game, reports.view(report), result.view()),
                reports.withLead(report, reports.withSeeds(report, Lists.join(lines, result.lines()))));
        if (report.isAllDrawn()) {
            reports.noteSeeds(report);
        }
    }

    private void show(Report report, @Nullable Long game, List<String> lines) {
        reports.fail(report);
        console.result(new Verified(game, reports.view(report), null), lines);
    }

    /** {@code game} is there when one game was audited, and {@code result} when that was a draw. */
    record Verified(
            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Long game,

            @JsonUnwrapped ReportView report,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Object result) {}
}
