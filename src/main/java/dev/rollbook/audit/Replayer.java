package dev.rollbook.audit;

import dev.rollbook.engine.Rulebook;
import dev.rollbook.engine.Rules;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.Seed;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.journal.UnknownFormat;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Checks a record against itself: its rows, its hashes, its seed and its rules. It needs no store and writes nothing. */
@Component
public final class Replayer {

    private final Rulebook rulebook;

    Replayer(Rulebook rulebook) {
        this.rulebook = rulebook;
    }

    public Replay replay(StoredGame stored) {
        Finding chain = ChainCheck.of(stored).orElse(null);
        Replay rerun = rerun(stored);
        return new Replay(stored, rerun.game(), clearest(chain, rerun.finding()));
    }

    private Replay rerun(StoredGame stored) {
        try {
            Rules<?, ?, ?> rules = Game.rulesOf(stored.header(), rulebook);
            if (!Seed.commitmentTo(stored.seed()).equals(stored.header().commitment())) {
                return new Replay(stored, null, Finding.of(Verdict.ALTERED, "audit.seed"));
            }
            return Rerun.of(stored, rules);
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
