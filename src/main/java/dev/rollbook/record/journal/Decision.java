package dev.rollbook.record.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Vocabulary;
import dev.rollbook.engine.support.Secrets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** What the rules made of one command, in the form in which it is stored. */
record Decision<E>(StoredCommand command, List<StoredEvent> stored, List<E> events) {

    static <S extends GameState, C, E> Decision<E> of(Game<S, C, E> game, C command, Instant time) {
        Rules<S, C, E> rules = game.rules();
        StoredGame before = game.stored();
        Dice dice = new Dice(before.seed());
        // A table knows whose command it is, and guards its game's refusals itself.
        List<E> events = List.copyOf(
                game.state() instanceof Seated
                        ? rules.decide(game.state(), command, dice)
                        : Secrets.decide(rules, game.state(), 1, command, dice));
        String type = rules.commands().nameOf(command);
        if (events.isEmpty()) {
            throw new RulesFailed("rules.no-event", null, rules.type(), type);
        }
        int index = before.commands().size() + 1;
        List<StoredEvent> stored = new ArrayList<>(events.size());
        for (E event : events) {
            String name = rules.events().nameOf(event);
            String payload = lasting(rules.type(), rules.events(), event);
            stored.add(new StoredEvent(
                    before.version() + stored.size() + 1,
                    index,
                    name,
                    rules.events().versionOf(name),
                    payload));
        }
        String payload = lasting(rules.type(), rules.commands(), command);
        String hash = Chain.next(before.receipt(), index, type, payload, time, stored);
        return new Decision<>(new StoredCommand(index, type, payload, time, stored.size(), hash), stored, events);
    }

    /** The value's payload, provided that it reads back the same. One that did not would damage its game for good. */
    private static <T> String lasting(String game, Vocabulary<T> vocabulary, T value) {
        String name = vocabulary.nameOf(value);
        RuntimeException cause = null;
        try {
            String payload = Payloads.encodeToStore(value);
            if (Payloads.decode(vocabulary, name, payload).equals(value) && isStorable(payload)) {
                return payload;
            }
        } catch (RuntimeException e) {
            cause = e;
        }
        throw new RulesFailed("rules.not-storable", cause, game, name);
    }

    /** Half a surrogate pair has no UTF-8 form. */
    private static boolean isStorable(String payload) {
        return new String(payload.getBytes(UTF_8), UTF_8).equals(payload);
    }
}
