package dev.rollbook.doors.web.socket;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.api.PlayRequests;
import dev.rollbook.doors.web.api.Requests;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Callers;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.doors.web.stream.Audience;
import dev.rollbook.doors.web.stream.Audiences;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Scope;
import dev.rollbook.members.Token;
import dev.rollbook.proof.audit.GameFinder;
import dev.rollbook.proof.audit.GameReference;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Does what each kind of message asks for, through the code that HTTP uses. */
@Component
final class SocketRequests {

    private record SignIn(String token) {}

    private record Start(
            PlayRequests.NewGame start, @Nullable String key) {}

    private record Watch(
            @Nullable String watch,
            @Nullable Integer after,
            @Nullable String link) {}

    private record Unwatch(@Nullable String unwatch) {}

    private final PlayRequests play;
    private final GameViews views;
    private final GameFinder finder;
    private final Audiences audiences;
    private final Callers callers;

    SocketRequests(PlayRequests play, GameViews views, GameFinder finder, Audiences audiences, Callers callers) {
        this.play = play;
        this.views = views;
        this.finder = finder;
        this.audiences = audiences;
        this.callers = callers;
    }

    /** Answers the message, or throws what it is to be answered with. */
    void serve(ClientMessage message, Conversation client) {
        if (message.kind == ClientMessage.Kind.UNREADABLE) {
            throw new Rejection("request.json");
        }
        if (message.kind != ClientMessage.Kind.TOKEN) {
            Requests.required("id", message.id);
        }
        switch (message.kind) {
            case TOKEN -> signIn(message, client);
            case START -> start(message, client);
            case MOVE -> move(message, client);
            case WATCH -> watch(message, client);
            case UNWATCH -> unwatch(message, client);
            default -> client.answer(message, null);
        }
    }

    private void signIn(ClientMessage message, Conversation client) {
        if (!client.maySignIn()) {
            throw new Rejection("request.signed-in");
        }
        client.signIn(callers.onSocket(message.rest(SignIn.class).token()));
        client.answer(message, null);
        client.listenForTurns();
    }

    private void start(ClientMessage message, Conversation client) {
        Player player = player(client.caller());
        Start body = message.rest(Start.class);
        Retry retry = new Retry(body.key(), "/api/v1/games");
        answer(message, client, play.start(player, body.start(), retry));
    }

    private void move(ClientMessage message, Conversation client) {
        Player player = player(client.caller());
        String game = message.take("game");
        Retry retry = new Retry(message.take("key"), "/api/v1/games/" + game + "/moves");
        PlayRequests.NewMove body = message.rest(PlayRequests.NewMove.class);
        answer(message, client, play.move(player, numberOf("game", game), body, retry));
    }

    private void watch(ClientMessage message, Conversation client) {
        Watch body = message.rest(Watch.class);
        int seen = requireNonNullElse(body.after(), 0);
        Game<?, ?, ?> game =
                audiences.admit(client.caller(), body.link(), numberOf("watch", body.watch()), "after", seen);
        client.watches()
                .add(game, seen, new Audience(client.caller(), body.link()), () -> client.answer(message, null));
    }

    private void unwatch(ClientMessage message, Conversation client) {
        client.watches().remove(numberOf("unwatch", message.rest(Unwatch.class).unwatch()));
        client.answer(message, null);
    }

    private void answer(ClientMessage message, Conversation client, Game<?, ?, ?> game) {
        client.answer(message, views.untold(game, new Viewer(client.caller().player(), client.language()), true));
    }

    private long numberOf(String field, @Nullable String given) {
        String typed = Requests.required(field, given);
        return finder.numberOf(GameReference.of(typed)
                .orElseThrow(() -> new Rejection("request.parameter", field, Characters.excerpt(typed))));
    }

    private static Player player(Caller caller) {
        for (Token token : caller.tokens()) {
            if (token.scope() != Scope.ALL) {
                throw new Rejection("auth.scope", token.scope().id());
            }
        }
        return caller.asPlayer();
    }
}
