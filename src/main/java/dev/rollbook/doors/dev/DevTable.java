package dev.rollbook.doors.dev;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.support.DefaultBot;
import dev.rollbook.play.bots.Playout;
import dev.rollbook.play.bots.Simulator;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.table.TableCommand;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.store.Store;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;

/** The one game that is being tried, with a player in each seat. */
final class DevTable {

    /** How a new game is started. With no seed, each has other dice. */
    record Setup(
            int seats,
            Map<String, Object> options,
            @Nullable String seed) {}

    private static final String A_WEEK = "604800";
    private static final List<String> NAMES = List.of("Ann", "Ben", "Cho", "Dev", "Eun", "Flo", "Gus", "Hye");

    private final BeanFactory core;
    private final GameDefinition<?, ?, ?> definition;

    private final Games games;
    private final Clock clock;
    private Setup setup;
    private long number;

    DevTable(BeanFactory core, GameDefinition<?, ?, ?> definition) {
        this.core = core;
        this.definition = definition;
        this.games = core.getBean(Games.class);
        this.clock = core.getBean(Clock.class);
        this.setup = new Setup(definition.seats().least(), Map.of(), null);
    }

    GameDefinition<?, ?, ?> definition() {
        return definition;
    }

    synchronized Setup setup() {
        return setup;
    }

    synchronized Game<?, ?, ?> game() {
        return games.load(number);
    }

    /** Seats keep their players from build to build, since a match's commands name them. */
    Player player(int seat) {
        String name = seat <= NAMES.size() ? NAMES.get(seat - 1) : "Player" + seat;
        Player player = new Player(UUID.nameUUIDFromBytes(name.getBytes(UTF_8)), name, Times.now(clock));
        core.getBean(Store.class).change(tx -> Players.admit(tx, player));
        return player;
    }

    synchronized void start(Setup wanted) {
        Map<String, Object> options = new HashMap<>(wanted.options());
        for (GameOption option : definition.options()) {
            if (option.required()) {
                options.putIfAbsent(option.name(), requireNonNull(option.value()));
            } else if (definition.seats().isMatch() && option.name().matches("seats|turnSeconds")) {
                options.putIfAbsent(option.name(), option.name().equals("seats") ? wanted.seats() : A_WEEK);
            }
        }
        // As a chosen seed, or a puzzle of the day would be the same each time, and could not be started over.
        Seed seed = Seed.chosenOrRandom(
                requireNonNullElse(wanted.seed(), Seed.random().value()));
        Game<?, ?, ?> game = core.getBean(GenericPlay.class).start(player(1), definition, options, seed, Guard.NONE);
        String invite = core.getBean(GameLinks.class)
                .of(game.number(), GameLink.Kind.INVITE)
                .orElse(null);
        for (int seat = 1; HostedMatch.open(game).isPresent(); seat++) {
            game = core.getBean(Matches.class).join(player(seat), game.number(), invite, null, Guard.NONE);
        }
        number = game.number();
        setup = wanted;
    }

    synchronized void takeOver(@Nullable DevTable earlier) {
        if (earlier == null
                || !earlier.definition.type().equals(definition.type())
                || !earlier.definition.seats().equals(definition.seats())) {
            start(setup);
            return;
        }
        setup = earlier.setup();
        StoredGame record = earlier.game().stored();
        if (!playAgain(definition.rules(), record, 0)) {
            start(new Setup(setup.seats(), Map.of(), setup.seed()));
        }
    }

    synchronized void undo() {
        StoredGame record = game().stored();
        if (!playAgain(definition.rules(), record, 1)) {
            throw Rejection.conflict("dev.no-move");
        }
    }

    /** Has the bot make one move, for the first seat that has one. */
    synchronized void moveForOne() {
        moveForOne(game());
    }

    private <S extends GameState> void moveForOne(Game<S, ?, ?> game) {
        GameDefinition<S, ?, ?> rules = core.getBean(GameTypes.class).of(game.rules());
        int seat = Playout.seatsToMove(rules, game).stream()
                .findFirst()
                .orElseThrow(() -> Rejection.conflict("game.over", number));
        Move move = RulesFailed.guard(
                game.type(),
                () -> rules.seats().isMatch()
                        ? rules.botMove(game.state(), seat, new Random())
                        : DefaultBot.move(rules, game.state(), 1, seat, new Random()));
        core.getBean(GenericPlay.class).move(player(seat), number, move.name(), move.arguments(), Guard.NONE);
    }

    /** Stores a copy of the game, up to a command that is refused. False if play had not begun by then. */
    private <S extends GameState, C, E> boolean playAgain(Rules<S, C, E> rules, StoredGame record, int takenBack) {
        List<StoredCommand> commands = record.commands().stream()
                .filter(command -> !command.type().equals(TableCommand.Postpone.class.getSimpleName()))
                .toList();
        Game<S, C, E> game = Game.blank(rules, player(1).id(), Seed.chosenOrRandom(record.seed()));
        try {
            for (StoredCommand command : commands.subList(0, commands.size() - takenBack)) {
                if (!game.state().isOver()) {
                    game = game.after(
                            Payloads.decode(rules.commands(), command.type(), command.payload()), command.time());
                }
            }
        } catch (RuntimeException expected) {
            // The game goes on from the last move that these rules can read and accept.
        }
        if (game.version() == 0 || HostedMatch.open(game).isPresent()) {
            return false;
        }
        IntStream.rangeClosed(1, Seated.playersOf(game).size()).forEach(this::player);
        number = core.getBean(Simulator.class).store(List.of(game));
        return true;
    }
}
