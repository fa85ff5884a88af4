package dev.rollbook.games.pokemon.window;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Stories;
import dev.rollbook.games.pokemon.LogLine;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import dev.rollbook.games.pokemon.rules.AdventureEvent;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Battle;
import dev.rollbook.record.journal.Game;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the window shows of an adventure at one version.
 *
 * @param battle the open battle, or else the last one as it ended
 */
record Scene(int version, AdventureState state, @Nullable Battle battle, List<LogLine> log) {

    static Scene of(Game<AdventureState, AdventureCommand, AdventureEvent> game, Stories stories, Language language) {
        List<LogLine> log = new ArrayList<>();
        AdventureState state = game.rules().initialState();
        Battle battle = null;
        for (int version = 1; version <= game.version(); version++) {
            state = game.rules().evolve(state, game.events().get(version - 1));
            battle = state.openBattle().orElse(battle);
            log.addAll(LogLine.at(version, game, state, battle, stories, language));
        }
        game.revealedSeed(game.stored().latestCommand().time()).ifPresent(seed -> {
            log.add(new LogLine(LogLine.Tone.ASIDE, language.text("window.seed", seed)));
            log.add(new LogLine(
                    LogLine.Tone.ASIDE,
                    language.text("window.receipt", game.stored().receipt())));
        });
        return new Scene(game.version(), state, battle, log);
    }
}
