package dev.rollbook.audit;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.journal.StoredGame;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;

/** How a person names a game: by its number, its UUID, or the first digits of any of its receipts. */
public record GameReference(String text) {

    /** No store has that many games, so a longer run of digits is the start of a receipt. */
    private static final String NUMBER = "[0-9]{1,11}";

    private static final String ID = "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";

    public static Optional<GameReference> of(String typed) {
        String text = Characters.plainDigits(Characters.strip(typed))
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^[#＃]", "")
                .replaceFirst("(…|\\.{3})$", "");
        return text.matches(NUMBER + "|" + ID + "|" + Receipt.DIGITS)
                ? Optional.of(new GameReference(text))
                : Optional.empty();
    }

    public static GameReference parse(String typed) {
        return of(typed).orElseThrow(() -> new Rejection("value.game", Characters.excerpt(typed)));
    }

    public Optional<Long> number() {
        return text.matches(NUMBER) ? Optional.of(Long.parseLong(text)) : Optional.empty();
    }

    public Optional<UUID> id() {
        return text.matches(ID) ? Optional.of(UUID.fromString(text)) : Optional.empty();
    }

    /** A game of a file that gives no numbers has the number 0, which names no game. */
    public boolean names(StoredGame game) {
        if (text.length() < Receipt.LEAST_DIGITS) {
            return game.number() > 0 && game.number() == Long.parseLong(text);
        }
        return text.equals(game.header().id().toString()) || new Receipt(text).isIn(game);
    }
}
