package dev.rollbook.doors.web.socket;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.Json;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Client;
import dev.rollbook.doors.web.http.Gate;
import dev.rollbook.doors.web.http.Problem;
import dev.rollbook.doors.web.http.RateLimit;
import dev.rollbook.doors.web.limits.Places;
import dev.rollbook.doors.web.limits.Ticket;
import dev.rollbook.doors.web.tomcat.TextSocket;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Player;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.websocket.CloseReason.CloseCodes;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** One client's socket. Each message is signed in, counted, given its turn and charged, as a request is. */
final class Conversation implements TextSocket.Listener {
    /** For a stranger, who holds a place only to sign in or to watch. */
    private static final Duration TIME_TO_BEGIN = Duration.ofSeconds(10);

    private final Sockets shared;
    private final Language language;
    private final TextSocket socket = new TextSocket(this);
    private final Connection connection;
    private final MessageParts inbox;
    private final Watches watches;
    private volatile Client client;
    private volatile Caller caller;
    private volatile Places.Held place;
    private volatile Runnable stopTurns = () -> {};
    private volatile long wantedAt = System.nanoTime();
    private volatile boolean first = true;
    private volatile boolean stopping;
    private volatile boolean closed;

    Conversation(Sockets shared, Client client, Caller caller, Language language) {
        this.shared = shared;
        this.client = client;
        this.caller = caller;
        this.language = language;
        this.place = shared.streams.takePlace(client);
        this.connection = new Connection(socket, () -> shared.backlogs.take(this.client, 0));
        this.inbox = new MessageParts(shared.limits);
        this.watches = new Watches(this, shared.watchers, shared.watches);
    }

    void accept(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (!socket.accept(request, response)) {
            closed();
        }
    }

    @Override
    public void opened() {
        listenForTurns();
    }

    @Override
    public void received(String part, boolean last) {
        String text;
        try {
            text = connection.isClosing() ? null : inbox.add(client, part, last);
        } catch (Rejection refusal) {
            closeWith(refusal);
            return;
        }
        if (text != null && connection.beginMessage()) {
            admit(new ClientMessage(text));
        }
    }

    @Override
    public void sent(long unsent) {
        if (unsent == 0 && connection.sent()) {
            watches.catchUp();
        }
    }

    @Override
    public void closed() {
        closed = true;
        shared.remove(this);
        stopTurns.run();
        watches.removeAll();
        inbox.clear();
        connection.release();
        place.close();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback handles both outcomes.
    private void admit(ClientMessage message) {
        Ticket ticket = new Ticket(shared.limits, client, caller, message.changes());
        try {
            ticket.count(caller.isStranger());
            ticket.checkCosts();
            CompletableFuture<Boolean> turn = ticket.askForTurn();
            if (!turn.isDone()) {
                ticket.startWaiting();
                connection.stopReading();
                turn.whenCompleteAsync(
                        (begun, late) -> serve(message, ticket, (RuntimeException) late), socket::execute);
                return;
            }
        } catch (RuntimeException refusal) {
            serve(message, ticket, refusal);
            return;
        }
        serve(message, ticket, null);
    }

    private void serve(ClientMessage message, Ticket ticket, @Nullable RuntimeException refusal) {
        ticket.stopWaiting();
        Runnable charge = ticket.begin();
        boolean overLimit = false;
        try {
            if (refusal != null) {
                throw refusal;
            }
            ticket.checkCosts();
            caller = shared.callers.again(caller);
            shared.requests.serve(message, this);
        } catch (RuntimeException e) {
            overLimit = refuse(message, e);
        } finally {
            charge.run();
            first = false;
            inbox.clear();
            connection.endMessage(overLimit);
        }
        if (stopping) {
            stop();
        }
    }

    /** Tells whether the cause is a limit. A client that is not signed in as it thinks has nothing more to say. */
    private boolean refuse(ClientMessage message, RuntimeException cause) {
        Problem problem = describe(cause);
        boolean overLimit = problem.status() == HttpStatus.TOO_MANY_REQUESTS.value();
        reply(message, new Reply(message.id, null, problem, overLimit ? RateLimit.secondsToWait(cause) : null));
        if (endsSignIn(problem) || (message.kind == ClientMessage.Kind.TOKEN && caller.isStranger())) {
            connection.close(CloseCodes.VIOLATED_POLICY, problem.code());
        }
        return overLimit;
    }

    void answer(ClientMessage message, @Nullable GameView game) {
        reply(message, new Reply(message.id, game, null, null));
    }

    private void reply(ClientMessage message, Reply reply) {
        if (reply.id() != null || reply.problem() != null) {
            send(Json.MAPPER.writeValueAsString(reply));
        }
        shared.traffic.logMessage(client, caller, reply.problem(), reply.game(), System.nanoTime() - message.arrived);
    }

    void send(String text) {
        connection.send(text);
    }

    Problem describe(RuntimeException cause) {
        return shared.problems.describe(cause, caller, language, "A message on " + Gate.SOCKET);
    }

    boolean maySignIn() {
        return first && caller.isStranger();
    }

    void signIn(Caller known) {
        Client named = Client.of(client.address(), known);
        place.close();
        place = shared.streams.takePlace(named);
        client = named;
        caller = known;
    }

    void listenForTurns() {
        Player player = caller.player();
        if (player != null) {
            stopTurns = shared.turns.listen(player.id(), game -> {
                if (isStillSignedIn()) {
                    send("{\"turn\":" + game + "}");
                }
            });
        }
        // The socket may have closed before there was a place or a listener to let go of.
        if (closed) {
            closed();
        }
    }

    /** Closes the socket of a caller who has been revoked or banned. */
    boolean isStillSignedIn() {
        try {
            shared.callers.again(caller);
            return true;
        } catch (Rejection refusal) {
            closeWith(refusal);
            return false;
        }
    }

    /** Is called once a second. */
    void look() {
        if (!caller.isStranger() || !watches.isEmpty() || connection.isBusy()) {
            wantedAt = System.nanoTime();
        }
        if (inbox.isOverdue()) {
            closeWith(new Rejection(
                    "request.timeout", shared.limits.timeForABody().toSeconds()));
        } else if (System.nanoTime() - wantedAt > TIME_TO_BEGIN.toNanos()) {
            closeWith(new Rejection("auth.required"));
        }
        connection.look();
    }

    /** Closes once the message in hand is answered. */
    void stop() {
        stopping = true;
        if (!connection.isBusy()) {
            connection.close(CloseCodes.GOING_AWAY, "server.stopping");
        }
    }

    private void closeWith(Rejection cause) {
        if (!connection.isClosing()) {
            Problem problem = describe(cause);
            send(Json.MAPPER.writeValueAsString(new Reply(null, null, problem, null)));
            connection.close(CloseCodes.VIOLATED_POLICY, problem.code());
            inbox.clear();
        }
    }

    private static boolean endsSignIn(Problem problem) {
        return problem.code().equals("auth.bad-token") || problem.code().equals("auth.banned");
    }

    Caller caller() {
        return caller;
    }

    Client client() {
        return client;
    }

    Language language() {
        return language;
    }

    Watches watches() {
        return watches;
    }

    boolean hasRoom() {
        return connection.hasRoom();
    }

    boolean isBusy() {
        return connection.isBusy() || (!closed && socket.unsent() > 0);
    }

    boolean isClosed() {
        return closed;
    }
}
