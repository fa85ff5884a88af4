package dev.rollbook.games.draw;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawCommand;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.store.Store;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Loads draws. A whole room asks for the same one at once, and a long list takes megabytes, so they share one copy. */
@Component
public final class StoredDraws {

    /** Room for the largest draw. In memory a draw takes about four bytes for each character of its events. */
    private static final long CHARACTERS = 12 << 20;

    private final Store store;
    private final Games games;
    private final Cache<Long, Game<Draw, DrawCommand, DrawEvent>> loaded = Caffeine.newBuilder()
            .maximumWeight(CHARACTERS)
            .<Long, Game<Draw, DrawCommand, DrawEvent>>weigher(
                    (number, game) -> (int) game.stored().charactersAfter(0) + 1000)
            .expireAfterAccess(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    StoredDraws(Store store, Games games) {
        this.store = store;
        this.games = games;
    }

    /** As it stands now, whichever process last changed it. */
    public Game<Draw, DrawCommand, DrawEvent> get(long number) {
        Game<Draw, DrawCommand, DrawEvent> known = loaded.getIfPresent(number);
        if (known != null && !store.read(tx -> Journal.endsAs(tx, known.stored()))) {
            loaded.asMap().remove(number, known);
        }
        return loaded.get(number, missing -> games.load(number).as(DrawRules.V1).unedited());
    }
}
