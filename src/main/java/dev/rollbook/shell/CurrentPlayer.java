package dev.rollbook.shell;

import dev.rollbook.engine.Rejection;
import dev.rollbook.journal.Player;
import dev.rollbook.play.Players;
import dev.rollbook.play.Preferences;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Who is playing in this shell. The data folder remembers it, so shells that share a database keep their own player.
 * So does the store, so that a copied or restored one opens with the player it was left with.
 */
@Component
public final class CurrentPlayer {

    private static final String KEY = "player";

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
        if (chosen.isPresent()
                && file.get(KEY).filter(chosen.get().name()::equals).isPresent()) {
            return chosen.get();
        }
        return use(chosen.map(Player::name).orElseGet(CurrentPlayer::systemUser));
    }

    public Optional<Player> find() {
        return file.get(KEY)
                .flatMap(players::find)
                .or(() -> preferences.get(KEY).flatMap(players::find));
    }

    public Player use(String typedName) {
        Player player = players.findOrRegister(typedName);
        preferences.set(KEY, player.name());
        file.set(KEY, player.name());
        return player;
    }

    /** Goes back to the player that the store remembers. */
    public void followStore() {
        file.set(KEY, null);
    }

    static String systemUser() {
        try {
            return Player.validName(Words.legible(System.getProperty("user.name")));
        } catch (Rejection e) {
            return "player";
        }
    }
}
