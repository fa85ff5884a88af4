package dev.rollbook.doors.shell;

import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.record.journal.Player;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * Who is playing in this shell. The data folder remembers it, so shells that share a database keep their own player.
 * So does the store, so that a copied or restored one opens with the player it was left with.
 */
@PerTerminal
public final class CurrentPlayer {

    static final String KEY = Preferences.PLAYER;

    /** It lets a terminal keep its player through a change of name. */
    static final String ID = "player-id";

    private final Players players;
    private final Preferences preferences;
    private final ShellFile file;

    CurrentPlayer(Players players, Preferences preferences, ShellFile file) {
        this.players = players;
        this.preferences = preferences;
        this.file = file;
    }

    /** The current player. If nobody was ever chosen, that is the system's user. */
    public Player get() {
        Optional<Player> chosen = find();
        if (chosen.isEmpty()) {
            return use(systemUser());
        }
        return isRemembered(chosen.get()) ? chosen.get() : remember(chosen.get());
    }

    public Optional<Player> find() {
        return file.get(ID)
                .filter(id -> id.matches("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"))
                .flatMap(id -> players.withId(UUID.fromString(id)))
                .or(() -> file.get(KEY).flatMap(players::find))
                .or(() -> preferences.get(KEY).flatMap(players::find))
                .filter(player -> !player.hasErasedName());
    }

    public Player use(String typedName) {
        return remember(players.findOrRegister(typedName));
    }

    /** Goes back to the player that the store remembers. */
    public void followStore() {
        file.set(Map.of(KEY, "", ID, ""));
    }

    static String systemUser() {
        try {
            String name = Player.validName(LineSplitter.legible(System.getProperty("user.name")));
            return Player.isReserved(name) ? "player" : name;
        } catch (Rejection e) {
            return "player";
        }
    }

    private boolean isRemembered(Player player) {
        return file.get(KEY).equals(Optional.of(player.name()))
                && file.get(ID).equals(Optional.of(player.id().toString()));
    }

    private Player remember(Player player) {
        preferences.set(KEY, player.name());
        file.set(Map.of(KEY, player.name(), ID, player.id().toString()));
        return player;
    }
}
