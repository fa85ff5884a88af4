package dev.rollbook.record.journal;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.engine.Rules;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A stored game together with what it means: its rules, its decoded events and the state they lead to. */
public record Game<S extends GameState, C, E>(StoredGame stored, Rules<S, C, E> rules, List<E> events, S state) {

    /** A game before its first command. It has no number yet. */
    public static <S extends GameState, C, E> Game<S, C, E> blank(Rules<S, C, E> rules, UUID player, Seed seed) {
        return blank(Ids.next(), rules, player, seed);
    }

    public static <S extends GameState, C, E> Game<S, C, E> blank(
            UUID id, Rules<S, C, E> rules, UUID player, Seed seed) {
        String commitment = Seed.commitmentTo(seed.value());
        Header header = new Header(
                id,
                rules.type(),
                player,
                rules.version(),
                Dice.ALGORITHM,
                commitment,
                seed.origin().id());
        StoredGame stored = new StoredGame(0, header, seed.value(), false, List.of(), List.of());
        return new Game<>(stored, rules, List.of(), rules.initialState());
    }

    /** Folds the stored events. No command runs, so no change in how rules decide can keep a save from opening. */
    public static Game<?, ?, ?> open(StoredGame stored, Rulebook rulebook) {
        return open(stored, rulesOf(stored.header(), rulebook));
    }

    public static Rules<?, ?, ?> rulesOf(Header header, Rulebook rulebook) {
        if (!header.diceAlgorithm().equals(Dice.ALGORITHM)) {
            throw new UnknownFormat(Reason.of("unknown.dice", header.diceAlgorithm()));
        }
        return rulebook.find(header.type(), header.rulesVersion())
                .orElseThrow(() -> new UnknownFormat(Reason.of("unknown.rules", header.type(), header.rulesVersion())));
    }

    private static <S extends GameState, C, E> Game<S, C, E> open(StoredGame stored, Rules<S, C, E> rules) {
        if (!isWhole(stored)) {
            throw new DamagedGame(stored.number(), null);
        }
        try {
            List<E> events = stored.events().stream()
                    .map(event -> Payloads.decode(rules.events(), event))
                    .toList();
            return new Game<>(
                    stored,
                    rules,
                    events,
                    RulesFailed.guard(rules.type(), () -> rules.fold(rules.initialState(), events)));
        } catch (UnknownFormat e) {
            throw e;
        } catch (RuntimeException e) {
            throw new DamagedGame(stored.number(), e);
        }
    }

    /** The keys rule out repeats, so matching ends and counts rule out gaps. */
    private static boolean isWhole(StoredGame stored) {
        int promised =
                stored.commands().stream().mapToInt(StoredCommand::eventCount).sum();
        return promised > 0
                && stored.commands().stream().allMatch(command -> command.eventCount() > 0)
                && promised == stored.version()
                && stored.events().get(promised - 1).version() == promised
                && stored.latestCommand().index() == stored.commands().size();
    }

    /** This game, unless its record was edited. A move made on an edit could not be undone by mending it. */
    public Game<S, C, E> unedited() {
        if (ChainCheck.of(stored).isPresent()) {
            throw new DamagedGame(number(), null);
        }
        return this;
    }

    /** The game after one more command, with its chain extended. Nothing is written. */
    public Game<S, C, E> after(C command, Instant time) {
        return RulesFailed.guard(type(), () -> {
            Decision<E> decision = Decision.of(this, command, time);
            StoredGame longer = new StoredGame(
                    stored.number(),
                    stored.header(),
                    stored.seed(),
                    stored.imported(),
                    Lists.with(stored.commands(), decision.command()),
                    Lists.join(stored.events(), decision.stored()));
            return new Game<>(
                    longer, rules, Lists.join(events, decision.events()), rules.fold(state, decision.events()));
        });
    }

    /** The game as it was just after the given command. */
    public Game<S, C, E> upToCommand(int index) {
        if (index == stored.commands().size()) {
            return this;
        }
        StoredGame then = stored.upToCommand(index);
        return new Game<>(then, rules, events.subList(0, then.version()), stateAt(then.version()));
    }

    public Game<S, C, E> numbered(long number, boolean imported) {
        return new Game<>(stored.numbered(number, imported), rules, events, state);
    }

    /** This game with the types of the given one. It keeps its own version of the rules. */
    @SuppressWarnings("unchecked") // Every version of a game's rules has the same three types.
    public <T extends GameState, D, F> Game<T, D, F> as(Rules<T, D, F> expected) {
        if (!type().equals(expected.type())) {
            throw new Rejection("game.not-" + expected.type(), number());
        }
        return (Game<T, D, F>) this;
    }

    public long number() {
        return stored.number();
    }

    public String type() {
        return rules.type();
    }

    public int version() {
        return stored.version();
    }

    /** Whether its secrets are out: it is over, and so is its day if it is a daily puzzle. */
    public boolean isOpenAt(Instant now) {
        return state.isOver() && !stored.isWithheldAt(now);
    }

    /** The seed, once it gives nothing away. */
    public Optional<String> revealedSeed(Instant now) {
        return isOpenAt(now) ? Optional.of(stored.seed()) : Optional.empty();
    }

    /** The version just before the latest command. */
    public int previousVersion() {
        return version() - stored.latestCommand().eventCount();
    }

    public S stateAt(int version) {
        return version == events.size() ? state : rules.fold(rules.initialState(), events.subList(0, version));
    }

    /** The version at the end of the given round or turn. A fork has none before the one where it began. */
    public int versionAtStep(int step) {
        int first = stateAt(1).step();
        if (step < first || step > state.step()) {
            throw new Rejection("game.no-such-step", step, number(), first, state.step());
        }
        return rules.upToStep(events, step).size();
    }
}
