package dev.rollbook.games.pokemon.rules;

import dev.rollbook.games.pokemon.rules.AdventureEvent.AttackMade;
import org.jspecify.annotations.Nullable;

/** A battle after {@code turn} turns. Its number counts from 1 within the adventure. */
public record Battle(
        int number,
        int turn,
        Fighter player,
        @Nullable String weapon,
        @Nullable Item item,
        Fighter wild) {

    public Fighter fighter(Side side) {
        return side == Side.PLAYER ? player : wild;
    }

    public Fighter opponentOf(Side side) {
        return side == Side.PLAYER ? wild : player;
    }

    Battle after(AttackMade attack) {
        return attack.attacker() == Side.PLAYER
                ? new Battle(number, turn + 1, player, weapon, item, wild.withHp(attack.hpLeft()))
                : new Battle(number, turn, player.withHp(attack.hpLeft()), weapon, item, wild);
    }
}
