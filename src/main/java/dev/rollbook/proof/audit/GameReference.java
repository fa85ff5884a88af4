package dev.rollbook.proof.audit;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.StoredGame;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a person names a game: by its number, its UUID, or the first digits of any of its receipts. */
public record GameReference(String text) {

    /** No store has that many games, so a longer run of digits is the start of a receipt. */
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,11}");

    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern TYPED =
            Pattern.compile("[#＃]?(" + NUMBER + "|" + ID + "|" + Receipt.DIGITS + ")(…|\\.{3})?");

    public static Optional<GameReference> of(String typed) {
        Matcher text =
                TYPED.matcher(Characters.plainDigits(Characters.strip(typed)).toLowerCase(Locale.ROOT));
        return text.matches() ? Optional.of(new GameReference(text.group(1))) : Optional.empty();
    }

    public static GameReference parse(String typed) {
        return of(typed).orElseThrow(() -> new Rejection("value.game", Characters.excerpt(typed)));
    }

    public Optional<Long> number() {
        return NUMBER.matcher(text).matches() ? Optional.of(Long.parseLong(text)) : Optional.empty();
    }

    public Optional<UUID> id() {
        return ID.matcher(text).matches() ? Optional.of(UUID.fromString(text)) : Optional.empty();
    }

    /** A game of a file that gives no numbers has the number 0, which names no game. */
    public boolean names(StoredGame game) {
        if (text.length() < Receipt.LEAST_DIGITS) {
            return game.number() > 0 && game.number() == Long.parseLong(text);
        }
        return text.equals(game.header().id().toString()) || new Receipt(text).isIn(game);
    }
}
