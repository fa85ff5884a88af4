package dev.rollbook.doors.shell.commands;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.rollbook.doors.shell.CallerFiles;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.Interruptions;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.doors.text.Stories;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.ReportView;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.forks.Forks;
import dev.rollbook.proof.archive.FileGames;
import dev.rollbook.proof.audit.AuditFailure;
import dev.rollbook.proof.audit.GameReference;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.StoredGame;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class ReplayCommands implements CommandGroup {

    /** The game as the replay left it, if any of it could be run, and whether the record agrees. */
    record ReplayView(
            @JsonUnwrapped @Nullable GameView game,
            boolean identical,
            String verdict,
            List<ReportView.FlawView> flaws,
            List<String> seeds) {}

    /** A game to replay, with the words and the viewer that suit where it is: in the store, or in a file. */
    private record Subject(
            Replay replay, Report report, String name, Stories stories, GameViews views, Viewer viewer) {}

    private static final String REPLAY = "replay <game> [--file F] [--to N] [--delay MS] [--rolls] [--csv]";
    private static final int MAX_DELAY = 60_000;

    private final GameViews views;
    private final Replayer replayer;
    private final Forks forks;
    private final Stories stories;
    private final GameArguments games;
    private final CurrentPlayer currentPlayer;
    private final Console console;
    private final CallerFiles callerFiles;
    private final Interruptions interruptions;
    private final Reports reports;
    private final Moves moves;
    private final FileGames files;
    private final Questions questions;
    private final Clock clock;

    ReplayCommands(
            GameViews views,
            Replayer replayer,
            Forks forks,
            Stories stories,
            GameArguments games,
            CurrentPlayer currentPlayer,
            Console console,
            Interruptions interruptions,
            Reports reports,
            Moves moves,
            FileGames files,
            CallerFiles callerFiles,
            Questions questions,
            Clock clock) {
        this.callerFiles = callerFiles;
        this.files = files;
        this.views = views;
        this.replayer = replayer;
        this.forks = forks;
        this.stories = stories;
        this.games = games;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.interruptions = interruptions;
        this.reports = reports;
        this.moves = moves;
        this.questions = questions;
        this.clock = clock;
    }

    @Command(name = "replay", group = "look", help = REPLAY)
    @Syntax(subject = Syntax.Subject.GAME, csv = true)
    public void replay(
            @Argument(index = 0) @Nullable String number,
            @Option @Nullable String file,
            @Option @Nullable String to,
            @Option @Nullable String delay,
            @Option boolean rolls) {
        if (console.isCsv() && (to != null || delay != null)) {
            throw new UsageError("usage.csv-rolls");
        }
        Duration pause = Duration.ofMillis(Values.number("--delay", delay, 0, MAX_DELAY, 0));
        Subject subject = file == null ? inStore(number) : callerFiles.read(file, path -> inFile(path, number));
        Replay replay = subject.replay();
        Report report = subject.report();
        if (console.isCsv()) {
            showRolls(replay.stored(), report);
            return;
        }
        Game<?, ?, ?> game = replay.game();
        GameView view = null;
        List<String> situation = List.of();
        if (game != null) {
            int version = to == null
                    ? game.events().size()
                    : game.versionAtStep(Values.number("--to", to, 0, Integer.MAX_VALUE));
            if (console.isJson()) {
                view = subject.views().replayed(version, game, subject.viewer());
            } else {
                tell(subject, game, version, rolls, pause);
            }
            if (to != null) {
                int seat = subject.viewer().seatIn(game);
                situation = subject.stories().situation(console.language(), game, seat, version);
            }
        }
        ReportView audit = reports.view(report);
        console.result(new ReplayView(view, report.passed(), audit.verdict(), audit.flaws(), audit.seeds()), situation);
        reports.fail(report);
        if (report.passed()) {
            console.notice("replay.same", subject.name(), report.events());
            moves.noteProof(replay.proven());
        }
        reports.noteSeeds(report);
    }

    @Command(name = "fork", group = "look", help = "fork <game> --at N [--seed S]")
    @Syntax(subject = Syntax.Subject.GAME, needs = "<game>")
    public void fork(
            @Argument(index = 0) String number, @Option(required = true) String at, @Option @Nullable String seed) {
        int step = Values.number("--at", at, 0, Integer.MAX_VALUE);
        StoredGame parent = games.record(number);
        moves.show(forks.fork(currentPlayer.get(), parent, step, seed, Guard.NONE));
    }

    private Subject inStore(@Nullable String typed) {
        Replay replay = replayer.replay(games.record(questions.required(typed, "<game>", REPLAY)));
        return new Subject(
                replay, Report.of(replay), String.valueOf(replay.stored().number()), stories, views, moves.viewer());
    }

    /** A match is shown as a spectator sees it, and any other game as its owner does. */
    private Subject inFile(Path file, @Nullable String typed) {
        FileGames.Picked picked = files.pick(
                file, typed == null ? null : GameReference.parse(typed), console.progress("progress.verify"));
        Game<?, ?, ?> game = picked.replay().game();
        Player owner = game == null || game.state() instanceof Seated
                ? null
                : picked.players().get(game.stored().header().player());
        return new Subject(
                picked.replay(),
                picked.report(),
                picked.name(),
                stories.inFile(picked.players()),
                views.inFile(picked.players()),
                new Viewer(owner, console.language()));
    }

    /** They are taken from a replay, so the game has to do nothing for it. */
    private void showRolls(StoredGame stored, Report report) {
        if (!report.passed()) {
            throw new AuditFailure(report.flaws().get(0));
        }
        List<List<Object>> rows = new ArrayList<>();
        Replay replay = replayer.replay(
                stored,
                roll -> rows.add(List.of(stored.number(), rows.size() + 1, roll.label(), roll.bound(), roll.value())));
        if (!replay.proven().state().isOver()) {
            throw new Rejection("rolls.unfinished", stored.number());
        }
        stored.requireNotWithheldAt(clock.instant());
        console.list("table.rolls", rows, row -> row);
    }

    private void tell(Subject subject, Game<?, ?, ?> game, int version, boolean rolls, Duration pause) {
        AtomicInteger step = new AtomicInteger();
        subject.stories().tell(console.language(), game, subject.viewer().seatIn(game), 0, version, passage -> {
            int previous = step.getAndSet(passage.step());
            if (previous > 0 && passage.step() > previous) {
                interruptions.pause(pause);
            }
            console.say(rolls ? passage.linesWithRolls() : passage.lines());
        });
    }
}
