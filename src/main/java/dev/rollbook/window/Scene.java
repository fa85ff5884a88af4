package dev.rollbook.window;

import dev.rollbook.games.pokemon.AdventureCommand;
import dev.rollbook.games.pokemon.AdventureEvent;
import dev.rollbook.games.pokemon.AdventureEvent.AttackMade;
import dev.rollbook.games.pokemon.AdventureEvent.BattleStarted;
import dev.rollbook.games.pokemon.AdventureState;
import dev.rollbook.games.pokemon.Battle;
import dev.rollbook.games.pokemon.Side;
import dev.rollbook.journal.Game;
import dev.rollbook.text.AdventureWords;
import dev.rollbook.text.Language;
import dev.rollbook.text.Stories;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the window shows of an adventure at one version.
 *
 * @param battle the open battle, or else the last one as it ended
 */
record Scene(int version, AdventureState state, @Nullable Battle battle, List<Line> log) {

    enum Tone {
        HEADING,
        OWN_BLOW,
        WILD_BLOW,
        NEWS,
        ASIDE
    }

    record Line(Tone tone, String text) {}

    static Scene of(Game<AdventureState, AdventureCommand, AdventureEvent> game, Stories stories, Language language) {
        List<Line> log = new ArrayList<>();
        AdventureState state = game.rules().initialState();
        Battle battle = null;
        for (int version = 1; version <= game.version(); version++) {
            AdventureEvent event = game.events().get(version - 1);
            state = game.rules().evolve(state, event);
            battle = state.openBattle().orElse(battle);
            AdventureWords words = new AdventureWords(language, state.adventure());
            if (battle != null && event instanceof AttackMade attack) {
                Tone tone = attack.attacker() == Side.PLAYER ? Tone.OWN_BLOW : Tone.WILD_BLOW;
                log.add(new Line(tone, words.blow(battle, attack)));
            } else if (battle != null && event instanceof BattleStarted) {
                log.add(new Line(Tone.HEADING, words.versus(battle)));
            } else if (event instanceof AdventureEvent.AdventureForked) {
                log.add(new Line(Tone.NEWS, language.text("pokemon.forked", state.step())));
            } else {
                stories.tell(
                        language,
                        game,
                        version - 1,
                        version,
                        passage -> passage.lines().forEach(line -> log.add(new Line(Tone.NEWS, line))));
            }
        }
        game.revealedSeed().ifPresent(seed -> {
            log.add(new Line(Tone.ASIDE, language.text("window.seed", seed)));
            log.add(new Line(
                    Tone.ASIDE, language.text("window.receipt", game.stored().receipt())));
        });
        return new Scene(game.version(), state, battle, log);
    }
}
