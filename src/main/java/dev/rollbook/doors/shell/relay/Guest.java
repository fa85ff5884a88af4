package dev.rollbook.doors.shell.relay;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.Cancelled;
import dev.rollbook.doors.shell.ExitCode;
import dev.rollbook.doors.shell.Servers;
import dev.rollbook.doors.shell.Session;
import dev.rollbook.doors.shell.ShellRequest;
import dev.rollbook.doors.shell.TerminalBeans;
import dev.rollbook.doors.shell.relay.Message.Kind;
import dev.rollbook.engine.Reason;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.StorageFailure;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.context.support.GenericApplicationContext;

/** The host's side of another terminal: it carries out that terminal's requests, one at a time. */
final class Guest {

    private final Wire wire;
    private final Inbox inbox = new Inbox();
    private final RemoteTerminal terminal;
    private final TerminalBeans beans;

    /** Whether a command is running that must not be repeated, and so has to be seen to its end. */
    private boolean working;

    private boolean hostLeaving;
    private boolean dismissed;

    Guest(Wire wire, Hello hello, Settings settings) {
        this.wire = wire;
        this.terminal = new RemoteTerminal(wire, inbox, hello);
        this.beans = terminal.beans(settings);
        beans.adopt(hello.choices());
    }

    /** Returns when the terminal has gone or was dismissed, and any server that it started has stopped. */
    void serve(ConfigurableListableBeanFactory host) {
        beans.interruptions().onServing(this::serving);
        inbox.fillFrom(wire, kind -> {
            if (kind == Kind.CANCEL) {
                beans.interruptions().cancel();
            } else {
                beans.interruptions().dismiss(new Cancelled());
            }
        });
        try (GenericApplicationContext context = beans.shellOver(host)) {
            converse(context.getBean(Session.class), context.getBean(Servers.class));
        }
    }

    /**
     * Lets no more commands begin, and dismisses the terminal unless its command is at work. One that waits for a person,
     * here or at another terminal, might never end.
     *
     * @param hurry whether to cancel such a command too
     * @return whether one is left to finish
     */
    synchronized boolean windDown(boolean hurry) {
        hostLeaving = true;
        if (!dismissed
                && (hurry
                        || !working
                        || terminal.waitsForAPerson()
                        || beans.interruptions().isPausing())) {
            dismissed = true;
            if (!working) {
                wire.close();
            }
            beans.interruptions().dismiss(new StorageFailure(Reason.of("relay.dismissed"), null));
        }
        return !dismissed;
    }

    private void converse(Session session, Servers servers) {
        wire.send(Kind.DONE);
        do {
            Message request = inbox.take();
            List<String> answer;
            switch (request.kind()) {
                case RUN -> answer = run(session, request, servers);
                case PROMPT -> answer = List.of(session.prompt());
                case COMPLETE -> answer = completions(session, request);
                default -> {
                    return;
                }
            }
            wire.send(new Message(Kind.DONE, answer));
        } while (rest());
    }

    private List<String> run(Session session, Message message, Servers servers) {
        ShellRequest request = new ShellRequest(ShellRequest.Kind.valueOf(message.part(0)), message.from(1));
        int started = servers.started();
        boolean allowed = !request.isCommand() || (begin() && terminal.mayBegin());
        ExitCode code = allowed ? session.run(request) : ExitCode.CANCELLED;
        return new CommandResult(code, beans.interruptions().isLeaving(), servers.started() > started, beans.choices())
                .parts();
    }

    /** Each candidate is its value and its description. */
    private static List<String> completions(Session session, Message request) {
        return session.complete(request.from(1), request.part(0)).stream()
                .flatMap(candidate -> Stream.of(candidate.value(), requireNonNullElse(candidate.descr(), "")))
                .toList();
    }

    /** A terminal that is turned away here hears nothing more, and takes its command to the next host. */
    private synchronized boolean begin() {
        working = !hostLeaving;
        if (!working) {
            wire.close();
        }
        return working;
    }

    private void serving() {
        wire.send(Kind.SERVING);
        if (!rest()) {
            wire.close();
        }
    }

    /** Says whether the host stays. */
    private synchronized boolean rest() {
        working = false;
        return !hostLeaving;
    }
}
