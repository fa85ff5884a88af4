package dev.rollbook.games.pokemon.window;

import dev.rollbook.doors.text.Language;
import dev.rollbook.games.pokemon.AdventureFrames;
import dev.rollbook.games.pokemon.AdventureFrames.Frame;
import dev.rollbook.games.pokemon.AdventureFrames.Line;
import dev.rollbook.games.pokemon.AdventureFrames.Tone;
import dev.rollbook.games.pokemon.rules.AdventureEvent;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.record.journal.Game;
import java.util.ArrayList;
import java.util.List;

/** All that the window shows of an adventure at one version: its latest frame, and the log of them all. */
record Scene(int version, AdventureState state, Frame frame, List<Line> log) {

    static Scene of(Game<AdventureState, ?, AdventureEvent> game, Language language) {
        List<Frame> frames = AdventureFrames.of(game, language);
        List<Line> log = new ArrayList<>();
        frames.forEach(frame -> log.addAll(frame.log()));
        game.revealedSeed(game.stored().latestCommand().time()).ifPresent(seed -> {
            log.add(new Line(Tone.ASIDE, language.text("window.seed", seed)));
            log.add(new Line(
                    Tone.ASIDE, language.text("window.receipt", game.stored().receipt())));
        });
        return new Scene(game.version(), game.state(), frames.get(frames.size() - 1), log);
    }
}
