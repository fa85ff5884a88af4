package dev.rollbook.proof.audit;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rules;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.ChainCheck;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Header;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.journal.UnknownFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Checks a record against itself: its rows, its hashes, its seed and its rules. It needs no store and writes nothing. */
@Component
public final class Replayer {

    private final GameTypes types;
    private final Set<String> plugIns;

    Replayer(GameTypes types) {
        this.types = types;
        this.plugIns = types.plugIns().keySet();
    }

    public Replay replay(StoredGame stored) {
        return replay(stored, roll -> {});
    }

    /** The same, telling the witness of every roll. */
    public Replay replay(StoredGame stored, Consumer<Dice.Roll> witness) {
        Finding chain = ChainCheck.of(stored).map(Finding::of).orElse(null);
        Replay rerun = rerun(stored, witness);
        Finding differs = rerun.finding();
        // Released rules never change, so there a difference is a forgery. A plug-in's jar may have been swapped.
        if (chain == null
                && differs != null
                && differs.command() > 0
                && plugIns.contains(stored.header().type())) {
            Header header = stored.header();
            Finding swapped = Finding.of(
                    Verdict.UNVERIFIABLE,
                    "audit.rules-differ",
                    header.type(),
                    header.rulesVersion(),
                    differs.command());
            return new Replay(stored, rerun.game(), swapped.at(differs.command(), differs.version()));
        }
        Finding finding = clearest(chain, differs);
        return finding != null
                ? new Replay(stored, rerun.game(), finding)
                : new Replay(stored, rerun.game(), null, announced(rerun.proven()), citations(rerun.proven()));
    }

    @SuppressWarnings("unchecked") // The definition was chosen by the game's rules.
    public <S extends GameState> @Nullable AnnouncedGame announced(Game<S, ?, ?> game) {
        return types.find(game.type()).orElse(null) instanceof AnnouncedGame.Source<?> source
                ? ((AnnouncedGame.Source<S>) source).announced(game.state())
                : null;
    }

    @SuppressWarnings("unchecked") // As above.
    private <S extends GameState> List<Citation> citations(Game<S, ?, ?> game) {
        return types.find(game.type()).orElse(null) instanceof Citation.Source<?> source
                ? ((Citation.Source<S>) source).citations(game.stored().header().id(), game.state())
                : List.of();
    }

    private Replay rerun(StoredGame stored, Consumer<Dice.Roll> witness) {
        try {
            Rules<?, ?, ?> rules = Game.rulesOf(stored.header(), types.rulebook());
            return ChainCheck.ofSeed(stored)
                    .map(broken -> new Replay(stored, null, Finding.of(broken)))
                    .orElseGet(() -> Rerun.of(stored, rules, new Dice(stored.seed(), witness)));
        } catch (UnknownFormat e) {
            return new Replay(stored, null, new Finding(Verdict.UNVERIFIABLE, e.reason(), 0, 0, null));
        }
    }

    /**
     * A rerun can name the round and the car, where a hash can only name a command, so it is preferred. But a claim to
     * be from a newer release does not excuse a broken chain, or any forger would make it.
     */
    private static @Nullable Finding clearest(@Nullable Finding chain, @Nullable Finding rerun) {
        if (chain == null || rerun == null) {
            return chain == null ? rerun : chain;
        }
        boolean rerunExplainsIt = chain.verdict() == Verdict.ALTERED
                && rerun.verdict() == Verdict.ALTERED
                && rerun.command() <= chain.command();
        return rerunExplainsIt ? rerun : chain;
    }
}
