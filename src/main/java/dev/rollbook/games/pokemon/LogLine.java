package dev.rollbook.games.pokemon;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Stories;
import dev.rollbook.games.pokemon.rules.AdventureEvent;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureForked;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AttackMade;
import dev.rollbook.games.pokemon.rules.AdventureEvent.BattleStarted;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Battle;
import dev.rollbook.games.pokemon.rules.Side;
import dev.rollbook.record.journal.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line of an adventure's log in the window or on a page. It leaves out the hp, which those draw. */
public record LogLine(Tone tone, String text) {

    public enum Tone {
        HEADING,
        PLAYER,
        WILD,
        NEWS,
        ASIDE
    }

    /**
     * The lines for the event at one version.
     *
     * @param after the state after the event
     * @param battle the open battle, or else the last one as it ended
     */
    public static List<LogLine> at(
            int version,
            Game<AdventureState, ?, AdventureEvent> game,
            AdventureState after,
            @Nullable Battle battle,
            Stories stories,
            Language language) {
        AdventureEvent event = game.events().get(version - 1);
        AdventureWords words = new AdventureWords(language, after.adventure());
        if (battle != null && event instanceof AttackMade attack) {
            Tone tone = attack.attacker() == Side.PLAYER ? Tone.PLAYER : Tone.WILD;
            return List.of(new LogLine(tone, words.blow(battle, attack)));
        }
        if (battle != null && event instanceof BattleStarted) {
            return List.of(new LogLine(Tone.HEADING, words.versus(battle)));
        }
        if (event instanceof AdventureForked) {
            return List.of(new LogLine(Tone.NEWS, language.text("pokemon.forked", after.step())));
        }
        return stories.between(language, game, 1, version - 1, version).stream()
                .map(line -> new LogLine(Tone.NEWS, line))
                .toList();
    }
}
