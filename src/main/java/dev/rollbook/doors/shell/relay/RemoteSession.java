package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.Cancelled;
import dev.rollbook.doors.shell.Candidates;
import dev.rollbook.doors.shell.ExitCode;
import dev.rollbook.doors.shell.LocalFiles;
import dev.rollbook.doors.shell.LocalKeyboard;
import dev.rollbook.doors.shell.Session;
import dev.rollbook.doors.shell.ShellRequest;
import dev.rollbook.doors.shell.TerminalBeans;
import dev.rollbook.doors.shell.relay.Message.Kind;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.record.store.StorageFailure;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jline.reader.Candidate;

/** The terminal's side of one host. Every request throws {@link HostGone} if the host ends before it answers. */
final class RemoteSession implements Session, AutoCloseable {

    private final Wire wire;
    private final Inbox inbox = new Inbox();
    private final TerminalBeans beans;
    private final LocalKeyboard keyboard;
    private final LocalFiles files;
    private volatile boolean asking;
    private boolean startedServer;

    RemoteSession(Wire wire, TerminalBeans beans, LocalKeyboard keyboard, LocalFiles files) {
        this.files = files;
        this.wire = wire;
        this.beans = beans;
        this.keyboard = keyboard;
    }

    /**
     * Returns once the host has taken this terminal on.
     *
     * @param meanwhile runs while the host is silent, and gives up by throwing
     * @param onEnd hears at once, on another thread, that the connection has ended
     */
    void open(Runnable meanwhile, Runnable onEnd) {
        inbox.fillFrom(wire, kind -> {
            if (asking) {
                keyboard.abandonQuestion();
            }
            onEnd.run();
        });
        wire.send(Hello.of(beans).message());
        Kind answer = inbox.take(meanwhile).kind();
        if (answer == Kind.OTHER_RELEASE) {
            throw new StorageFailure(Reason.of("relay.other-release"), null);
        }
        if (answer != Kind.DONE) {
            throw new HostGone(false);
        }
        beans.interruptions().onCancel(() -> wire.send(Kind.CANCEL));
    }

    @Override
    public ExitCode run(ShellRequest request) {
        Message message =
                new Message(Kind.RUN, Lists.join(List.of(request.kind().name()), request.typed()));
        CommandResult outcome = CommandResult.read(request(message, request.typed()));
        beans.adopt(outcome.choices());
        startedServer = outcome.startedServer();
        if (outcome.leaving()) {
            beans.interruptions().leave();
        }
        return outcome.code();
    }

    @Override
    public String prompt() {
        return request(Message.of(Kind.PROMPT), List.of()).part(0);
    }

    @Override
    public List<Candidate> complete(List<String> before, String word) {
        List<String> parts = request(new Message(Kind.COMPLETE, Lists.join(List.of(word), before)), List.of())
                .parts();
        List<Candidate> candidates = new ArrayList<>();
        for (int at = 0; at < parts.size(); at += 2) {
            candidates.add(Candidates.described(parts.get(at), parts.get(at + 1)));
        }
        return candidates;
    }

    /** Whether the last command left a server running. */
    boolean startedServer() {
        return startedServer;
    }

    @Override
    public void close() {
        wire.close();
    }

    private Message request(Message request, List<String> typed) {
        try (FileService service = new FileService(files)) {
            service.heard(Lists.with(typed, String.join(" ", typed)));
            return converse(request, service);
        }
    }

    private Message converse(Message request, FileService service) {
        wire.send(request);
        boolean begun = false;
        boolean heard = false;
        while (true) {
            // Until the host has answered at all, it may be suspended, and Ctrl-C has to work without it.
            Message message = heard ? inbox.take() : inbox.take(beans.interruptions()::check);
            heard = true;
            switch (message.kind()) {
                case MAY_BEGIN -> {
                    beans.interruptions().check();
                    begun = true;
                    wire.send(Kind.YES, String.valueOf(keyboard.width()));
                }
                case SERVING -> begun = false;
                case OUT -> wire.send(print(beans.surroundings().out(), message) ? Kind.YES : Kind.NO);
                case ERR -> print(beans.surroundings().err(), message);
                case CLEAR -> keyboard.clearScreen();
                case QUESTION -> {
                    Message answer = answer();
                    service.heard(answer.parts());
                    wire.send(answer);
                }
                case OPEN, READ, CREATE, WRITE, FINISH -> wire.send(service.answer(message));
                case CLOSE -> service.closeWriting();
                case DONE -> {
                    return message;
                }
                default -> throw new HostGone(begun);
            }
        }
    }

    private Message answer() {
        asking = true;
        try {
            return new Message(Kind.YES, keyboard.readLine().stream().toList());
        } catch (Cancelled e) {
            return Message.of(Kind.NO);
        } finally {
            asking = false;
        }
    }

    private static boolean print(PrintWriter stream, Message message) {
        stream.print(message.part(0));
        return !stream.checkError();
    }
}
