package dev.rollbook.games.duel;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.MoveReader;
import dev.rollbook.engine.Named;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Score;
import dev.rollbook.engine.Seats;
import dev.rollbook.engine.Teller;
import dev.rollbook.games.duel.rules.Duel;
import dev.rollbook.games.duel.rules.DuelCommand;
import dev.rollbook.games.duel.rules.DuelEvent;
import dev.rollbook.games.duel.rules.DuelRules;
import dev.rollbook.games.duel.rules.Kit;
import dev.rollbook.games.duel.rules.Pick;
import dev.rollbook.games.duel.rules.Stance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

public final class DuelGame implements GameDefinition<Duel, DuelCommand, DuelEvent> {

    static final Kit KIT = new Kit(
            List.of(
                    new Kit.Starter("bulbasaur", "이상해씨다", "Bulbasaur", 2, 30),
                    new Kit.Starter("charmander", "파이리다", "Charmander", 1, 30),
                    new Kit.Starter("pikachu", "피카츄다", "Pikachu", 3, 30)),
            List.of(
                    new Kit.Aid("cannon", "왕대포", "Cannon", 5),
                    new Kit.Aid("trident", "삼지창", "Trident", 4),
                    new Kit.Aid("twin-swords", "쌍검", "Twin Swords", 3)),
            List.of(
                    new Kit.Aid("bright-powder", "반짝가루", "Bright Powder", 4),
                    new Kit.Aid("snowball", "눈덩이", "Snowball", 3),
                    new Kit.Aid("smoke-bomb", "연막탄", "Smoke Bomb", 2)));

    private static final List<Move> LINE_UPS = lineUps(KIT);

    /** Any one move played alone loses every duel to its counter. */
    private static final List<Stance> BOTS_MIX = List.of(
            Stance.STRIKE, Stance.STRIKE, Stance.STRIKE, Stance.STRIKE, Stance.GUARD, Stance.GUARD, Stance.SMASH);

    @Override
    public List<Rules<Duel, DuelCommand, DuelEvent>> versions() {
        return List.of(DuelRules.V1);
    }

    @Override
    public Seats seats() {
        return Seats.exactly(2);
    }

    @Override
    public DuelCommand start(Given options) {
        return new DuelCommand.StartDuel(KIT);
    }

    @Override
    public Map<String, MoveReader<Duel, DuelCommand>> moveReaders() {
        Map<String, MoveReader<Duel, DuelCommand>> readers = new TreeMap<>();
        readers.put(
                "line-up",
                (duel, seat, given) -> new DuelCommand.LineUp(
                        seat,
                        given.list(
                                "team",
                                List.of("pokemon", "weapon"),
                                pick -> new Pick(
                                        idOf(pick, "pokemon", duel.means().starters(), Kit.Starter::id),
                                        idOf(pick, "weapon", duel.means().weapons(), Kit.Aid::id)))));
        for (Stance stance : Stance.values()) {
            readers.put(
                    stance.id(),
                    (duel, seat, given) -> new DuelCommand.Choose(
                            seat,
                            given.has("turn") ? given.number("turn", 0, Integer.MAX_VALUE) : duel.turn() + 1,
                            stance,
                            given.has("item") && !given.text("item").matches("(?i)none|없음|")
                                    ? idOf(given, "item", duel.means().items(), Kit.Aid::id)
                                    : null));
        }
        return readers;
    }

    @Override
    public List<Move> moves(Duel duel, int seat) {
        if (!duel.waitsFor(seat)) {
            return List.of();
        }
        if (duel.isLiningUp()) {
            return duel.means().equals(KIT) ? LINE_UPS : lineUps(duel.means());
        }
        List<Move> plain = Arrays.stream(Stance.values())
                .map(stance -> Move.of(stance.id()).with("turn", duel.turn() + 1))
                .toList();
        return Lists.join(
                plain,
                duel.corner(seat).items().stream()
                        .flatMap(item -> plain.stream().map(move -> move.with("item", item)))
                        .toList());
    }

    /** It spends its items as it goes, each when it attacks. */
    @Override
    public Move botMove(Duel duel, int seat, RandomGenerator random) {
        if (duel.isLiningUp()) {
            return GameDefinition.super.botMove(duel, seat, random);
        }
        Stance stance = BOTS_MIX.get(random.nextInt(BOTS_MIX.size()));
        List<String> items = duel.corner(seat).items();
        Move move = Move.of(stance.id()).with("turn", duel.turn() + 1);
        return stance == Stance.GUARD || items.isEmpty() || random.nextBoolean()
                ? move
                : move.with("item", items.get(0));
    }

    @Override
    public Object view(Duel duel, int seat) {
        return DuelView.of(duel);
    }

    /** The state has {@link Secret}s. The events were released without them, so they are blanked here. */
    @Override
    public Optional<DuelEvent> seen(Duel now, DuelEvent event, int seat) {
        if (event instanceof DuelEvent.LinedUp lined && lined.seat() != seat && now.isLiningUp()) {
            return Optional.of(new DuelEvent.LinedUp(lined.seat(), List.of()));
        }
        if (event instanceof DuelEvent.Chose chose && chose.seat() != seat && chose.turn() > now.turn()) {
            return Optional.of(new DuelEvent.Chose(chose.seat(), chose.turn(), null, null));
        }
        return Optional.of(event);
    }

    @Override
    public Teller<Duel, DuelEvent> teller() {
        return new DuelTeller();
    }

    @Override
    public List<Score> scores(Duel duel) {
        return Stream.of(1, 2)
                .map(seat -> Score.of(
                        seat, seat.equals(duel.winner()), duel.corner(seat).totalHp()))
                .toList();
    }

    @Override
    public Optional<Ranking> ranking() {
        return Optional.of(Ranking.by(Ranking.Order.ELO));
    }

    private static List<Move> lineUps(Kit kit) {
        return orders(kit.starters())
                .flatMap(starters -> orders(kit.weapons()).map(weapons -> lineUp(starters, weapons)))
                .toList();
    }

    private static Move lineUp(List<Kit.Starter> starters, List<Kit.Aid> weapons) {
        List<Map<String, String>> team = new ArrayList<>();
        for (int i = 0; i < starters.size(); i++) {
            team.add(new TreeMap<>(Map.of(
                    "pokemon", starters.get(i).id(), "weapon", weapons.get(i).id())));
        }
        return Move.of("line-up").with("team", List.copyOf(team));
    }

    private static <T> Stream<List<T>> orders(List<T> things) {
        return things.isEmpty()
                ? Stream.of(List.of())
                : things.stream()
                        .flatMap(first ->
                                orders(Lists.without(things, first)).map(rest -> Lists.join(List.of(first), rest)));
    }

    /** Takes a name in either language as well, with or without its spaces. */
    private static <T extends Named> String idOf(Given given, String name, List<T> known, Function<T, String> id) {
        String typed = comparable(given.text(name));
        return known.stream()
                .filter(thing -> Stream.of(id.apply(thing), thing.ko(), thing.en())
                        .map(DuelGame::comparable)
                        .anyMatch(typed::equals))
                .map(id)
                .findFirst()
                .orElseGet(() -> given.choice(name, known.stream().map(id).toList()));
    }

    private static String comparable(String name) {
        return Names.tidy(name).toLowerCase(Locale.ROOT).replaceAll("[ _-]|다$", "");
    }
}
