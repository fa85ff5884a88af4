package dev.rollbook.play.commands;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.table.Match;
import dev.rollbook.record.journal.Counter;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Ids;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.Memo;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
public final class Players {

    private static final long MEMO_BYTES = 1 << 20;

    private final Store store;
    private final Memo<UUID, Player> byId;
    private final Memo<Set<UUID>, Map<UUID, String>> names;

    Players(Store store) {
        this.store = store;
        this.byId = new Memo<>(store, MEMO_BYTES, (id, player) -> 300);
        this.names = new Memo<>(store, MEMO_BYTES, (players, found) -> 200 + 200 * players.size());
    }

    /** Creates a player, and refuses a name that is taken, looks like another, or is reserved. */
    public static Player register(Transaction tx, String typedName) {
        return add(tx, freeName(tx, typedName, null));
    }

    public static Player registerGuest(Transaction tx) {
        String name;
        do {
            name = "guest-"
                    + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 6);
        } while (Roster.named(tx, name).isPresent());
        return add(tx, name);
    }

    /** Gives a player another name, under the same rules as a first one. */
    public static Player rename(Transaction tx, Player player, String typedName) {
        return Player.validName(typedName).equals(player.name())
                ? player
                : Roster.rename(tx, player, freeName(tx, typedName, player.id()));
    }

    /** Whether the player is a guest at this moment. They stop being one when they get a name. */
    public static boolean isGuest(Transaction tx, UUID player) {
        return Roster.withId(tx, player).filter(Player::hasGuestName).isPresent();
    }

    /** Keeps other nodes from changing names and accounts until the transaction ends. */
    public static void lock(Transaction tx) {
        // Most changes to a player take a token's number as well, so one lock for both cannot deadlock.
        Counter.lock(tx, Counter.TOKENS);
    }

    /**
     * Adds a player who has an identity already, unless they are here. Returns the name that they got, which has a
     * number added if someone else has theirs.
     */
    public static Optional<String> admit(Transaction tx, Player player) {
        if (Roster.withId(tx, player.id()).isPresent()) {
            return Optional.empty();
        }
        // A restore can take an erased player away altogether. An old export must not bring the name back.
        String wanted = Account.of(tx, player.id()).erasedAt() == null
                ? Player.validName(player.name())
                : Player.erasedName(player.id());
        String name = wanted;
        for (int attempt = 2; Roster.named(tx, name).isPresent(); attempt++) {
            String suffix = "-" + attempt;
            int kept = Math.min(Characters.count(wanted), Player.MAX_NAME_LENGTH - suffix.length());
            name = wanted.substring(0, wanted.offsetByCodePoints(0, kept)) + suffix;
        }
        Roster.add(tx, new Player(player.id(), name, player.registeredAt()));
        return Optional.of(name);
    }

    /** The player whom {@link #findAlike} finds, or else a new one. For the operator only: it asks for no proof. */
    public Player findOrRegister(String typedName) {
        String name = Player.validName(typedName);
        return findAlike(name)
                .orElseGet(() -> store.write(tx -> {
                    lock(tx);
                    return Roster.named(tx, name).orElseGet(() -> register(tx, name));
                }));
    }

    public Optional<Player> find(String typedName) {
        return store.read(tx -> Roster.named(tx, Player.validName(typedName)));
    }

    /** The player of exactly that name, or else the only one whose name differs from it just in case. */
    public Optional<Player> findAlike(String typedName) {
        return find(typedName).or(() -> {
            List<Player> alike = store.read(tx -> Roster.namedAlike(tx, Player.validName(typedName)));
            return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
        });
    }

    public Player named(String typedName) {
        return findAlike(typedName).orElseThrow(() -> new Rejection("player.unknown", typedName));
    }

    public Optional<Player> withId(UUID id) {
        return byId.getIfThere(id, () -> store.read(tx -> Roster.withId(tx, id)));
    }

    public Player get(UUID id) {
        return withId(id).orElseThrow(() -> new Rejection("player.unknown", id));
    }

    public Player ownerOf(StoredGame game) {
        return withId(game.header().player()).orElseThrow(() -> new DamagedGame(game.number(), null));
    }

    /** The names of all who sit or sat in a match, in one query however many they are. */
    public Map<UUID, String> namesIn(Game<?, ?, ?> game) {
        Set<UUID> players = Set.copyOf(Match.everyoneIn(game));
        return names.get(players, () -> Map.copyOf(store.read(tx -> Roster.namesOf(tx, players))));
    }

    /** The same from these players, in place of the store's. */
    public static Map<UUID, String> namesIn(Game<?, ?, ?> game, Map<UUID, Player> players) {
        return Match.everyoneIn(game).stream()
                .flatMap(id -> Stream.ofNullable(players.get(id)))
                .collect(Collectors.toMap(Player::id, Player::name));
    }

    /** A page of players in the order of their names. The first page comes after the empty name. */
    public List<Player> after(String name, int limit) {
        return store.read(tx -> Roster.after(tx, name, limit));
    }

    /** Visits every player, a page at a time. */
    public void forEach(Consumer<Player> visitor) {
        store.read(tx -> {
            Roster.forEach(tx, visitor);
            return true;
        });
    }

    private static Player add(Transaction tx, String name) {
        Player player = new Player(Ids.next(), name, tx.now());
        Roster.add(tx, player);
        return player;
    }

    private static String freeName(Transaction tx, String typedName, @Nullable UUID owner) {
        String name = Player.validName(typedName);
        lock(tx);
        Roster.fillKeys(tx);
        List<String> others = Roster.lookingLike(tx, name).stream()
                .filter(other -> !other.id().equals(owner))
                .map(Player::name)
                .toList();
        if (!others.isEmpty()) {
            throw Rejection.conflict("player.taken", others.contains(name) ? name : others.get(0));
        }
        if (Player.isReserved(name)) {
            throw new Rejection("player-name.reserved", name);
        }
        return name;
    }
}
