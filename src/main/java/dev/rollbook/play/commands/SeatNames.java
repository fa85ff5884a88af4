package dev.rollbook.play.commands;

import dev.rollbook.play.table.Match;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.store.Memo;
import dev.rollbook.record.store.Store;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** The names of all who sit or sat in a match, in one query however many they are. */
@Component
public final class SeatNames {

    private static final long MEMO_BYTES = 1 << 20;

    private final Function<Game<?, ?, ?>, Map<UUID, String>> source;

    @Autowired
    SeatNames(Store store) {
        Memo<Set<UUID>, Map<UUID, String>> names =
                new Memo<>(store, MEMO_BYTES, (players, found) -> 200 + 200 * players.size());
        this.source = game -> {
            Set<UUID> players = Set.copyOf(Match.everyoneIn(game));
            return names.get(players, () -> Map.copyOf(store.read(tx -> Roster.namesOf(tx, players))));
        };
    }

    /** For a game in a file, whose players no store need know. */
    public SeatNames(Map<UUID, Player> players) {
        this.source = game -> Match.everyoneIn(game).stream()
                .flatMap(id -> Stream.ofNullable(players.get(id)))
                .collect(Collectors.toMap(Player::id, Player::name, (first, again) -> first));
    }

    public Map<UUID, String> of(Game<?, ?, ?> game) {
        return source.apply(game);
    }
}
