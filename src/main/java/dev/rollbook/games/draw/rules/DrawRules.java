package dev.rollbook.games.draw.rules;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Dice;
import dev.rollbook.engine.ImpossibleEvent;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Vocabulary;
import dev.rollbook.games.draw.rules.DrawCommand.Cancel;
import dev.rollbook.games.draw.rules.DrawCommand.Enter;
import dev.rollbook.games.draw.rules.DrawCommand.Open;
import dev.rollbook.games.draw.rules.DrawCommand.Pass;
import dev.rollbook.games.draw.rules.DrawCommand.Remove;
import dev.rollbook.games.draw.rules.DrawCommand.Seal;
import dev.rollbook.games.draw.rules.DrawCommand.Settle;
import dev.rollbook.games.draw.rules.DrawEvent.Cancelled;
import dev.rollbook.games.draw.rules.DrawEvent.Drawn;
import dev.rollbook.games.draw.rules.DrawEvent.Entered;
import dev.rollbook.games.draw.rules.DrawEvent.Opened;
import dev.rollbook.games.draw.rules.DrawEvent.Passed;
import dev.rollbook.games.draw.rules.DrawEvent.Removed;
import dev.rollbook.games.draw.rules.DrawEvent.Sealed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game's own dice are never rolled: the picks follow from the sealed list and the source's value alone. */
public final class DrawRules implements Rules<Draw, DrawCommand, DrawEvent> {

    public static final String TYPE = "draw";
    public static final DrawRules V1 = new DrawRules();

    private static final Vocabulary<DrawCommand> COMMANDS = Vocabulary.of(DrawCommand.class);
    private static final Vocabulary<DrawEvent> EVENTS = Vocabulary.of(DrawEvent.class);

    private DrawRules() {}

    /** What a value makes of a sealed draw. It needs no server. */
    public static Drawn drawn(Draw draw, String value) {
        draw.require(DrawPhase.SEALED);
        DrawTerms terms = draw.terms();
        draw.round().filter(round -> !Quicknet.signed(round, value)).ifPresent(round -> {
            throw new Rejection("draw.bad-signature", round);
        });
        if (!draw.valueOf(value).equals(value)) {
            throw new Rejection("draw.numbers.form", Characters.excerpt(value));
        }
        String key = DrawHashes.key(requireNonNull(draw.seal()).code(), value);
        return new Drawn(
                value, DrawHashes.picks(key, draw.entrants(), terms.prizes().size() + terms.alternates()));
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public Vocabulary<DrawCommand> commands() {
        return COMMANDS;
    }

    @Override
    public Vocabulary<DrawEvent> events() {
        return EVENTS;
    }

    @Override
    public Draw initialState() {
        return Draw.UNOPENED;
    }

    @Override
    public List<DrawEvent> decide(Draw draw, DrawCommand command, Dice unused) {
        if (draw.isOpened() == (command instanceof Open)) {
            throw Rejection.conflict("draw.not-open");
        }
        if (command instanceof Open open) {
            open.terms().check();
            Opened opened = new Opened(open.terms());
            return open.entrants().isEmpty() ? List.of(opened) : List.of(opened, entered(draw, open.entrants()));
        }
        if (command instanceof Settle settle) {
            return List.of(drawn(draw, settle.value()));
        }
        return List.of(command instanceof Pass pass ? passed(draw, pass) : whileOpen(draw, command));
    }

    @Override
    public Draw evolve(Draw draw, DrawEvent event) {
        if (event instanceof Opened opened && !draw.isOpened()) {
            return Draw.opened(opened.terms());
        }
        if (event instanceof Drawn drawn && draw.phase() == DrawPhase.SEALED) {
            return new Draw(DrawPhase.DRAWN, draw.terms(), draw.entrants(), draw.seal(), drawn, List.of());
        }
        if (event instanceof Passed passed && draw.phase() == DrawPhase.DRAWN) {
            List<Passed> passes = Lists.with(draw.passes(), passed);
            return new Draw(DrawPhase.DRAWN, draw.terms(), draw.entrants(), draw.seal(), draw.result(), passes);
        }
        return evolveWhileOpen(draw, event);
    }

    private static Draw evolveWhileOpen(Draw draw, DrawEvent event) {
        if (!draw.isOpened() || draw.phase() != DrawPhase.OPEN) {
            throw new ImpossibleEvent(event);
        }
        if (event instanceof Entered entered
                && entered.first() == draw.entrants().lastNumber() + 1) {
            return draw.with(draw.entrants().with(entered.entrants()));
        }
        if (event instanceof Removed removed) {
            return draw.with(draw.entrants().without(removed.number()));
        }
        return evolveToClosed(draw, event);
    }

    private static Draw evolveToClosed(Draw draw, DrawEvent event) {
        if (event instanceof Sealed sealed) {
            return new Draw(DrawPhase.SEALED, draw.terms(), draw.entrants(), sealed, null, List.of());
        }
        if (event instanceof Cancelled) {
            return new Draw(DrawPhase.CANCELLED, draw.terms(), draw.entrants(), null, null, List.of());
        }
        throw new ImpossibleEvent(event);
    }

    private static DrawEvent whileOpen(Draw draw, DrawCommand command) {
        draw.require(DrawPhase.OPEN);
        if (command instanceof Enter enter) {
            return entered(draw, enter.entrants());
        }
        if (command instanceof Remove remove) {
            draw.entrants().checkRoomForAChange();
            return new Removed(draw.entrants().get(remove.number()).number());
        }
        return command instanceof Cancel ? new Cancelled() : sealed(draw, ((Seal) command).round());
    }

    private static Entered entered(Draw draw, List<Entry> entries) {
        if (entries.isEmpty()) {
            throw new Rejection("draw.nobody-given");
        }
        draw.entrants().checkRoomFor(entries);
        return new Entered(draw.entrants().lastNumber() + 1, entries);
    }

    private static Sealed sealed(Draw draw, @Nullable Long round) {
        if (draw.entrants().count() == 0) {
            throw Rejection.conflict("draw.nobody-in");
        }
        PublicNumbers numbers = draw.terms().numbers();
        String source;
        if (numbers != null && round == null) {
            source = numbers.source();
        } else if (numbers == null && round != null && round >= 1 && round <= Quicknet.MAX_ROUND) {
            source = Quicknet.source(round);
        } else {
            throw new Rejection("draw.bad-round");
        }
        return new Sealed(source, DrawHashes.code(draw.terms(), source, draw.entrants()));
    }

    private static Passed passed(Draw draw, Pass pass) {
        draw.require(DrawPhase.DRAWN);
        if (pass.number() < 1 || !draw.holders().contains(pass.number())) {
            throw Rejection.conflict("draw.holds-no-prize", pass.number());
        }
        Names.check("draw.reason", pass.reason(), 200);
        int next = draw.terms().prizes().size() + draw.passes().size();
        return new Passed(
                pass.number(),
                pass.reason(),
                next < draw.picks().size() ? draw.picks().get(next) : null);
    }
}
