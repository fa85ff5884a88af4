package dev.rollbook.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * The only randomness in a game. A roll depends on the seed and its own label and on nothing else, so a restart never
 * rolls again and a new kind of roll never shifts an old one. An instance serves one thread.
 */
public final class Dice {

    /** The name under which this algorithm is stored with a game. */
    public static final String ALGORITHM = "hmac-sha256-v1";

    public record Roll(String label, int bound, int value) {}

    private final String seed;
    private final Consumer<Roll> witness;
    private final ToIntFunction<Roll> outcome;
    private @Nullable Mac mac;

    public Dice(String seed) {
        this(seed, roll -> {});
    }

    /** Dice that tell the witness of every roll. */
    public Dice(String seed, Consumer<Roll> witness) {
        this(seed, witness, Roll::value);
    }

    private Dice(String seed, Consumer<Roll> witness, ToIntFunction<Roll> outcome) {
        this.seed = seed;
        this.witness = witness;
        this.outcome = outcome;
    }

    /** A number from 0 to {@code bound - 1}. */
    public int roll(String label, int bound) {
        byte[] digest = mac().doFinal(label.getBytes(UTF_8));
        int fair = (int) Long.remainderUnsigned(ByteBuffer.wrap(digest).getLong(), bound);
        int value = outcome.applyAsInt(new Roll(label, bound, fair));
        witness.accept(new Roll(label, bound, value));
        return value;
    }

    /**
     * The items in an order of which each is equally likely. Counting from 0, place {@code i} swaps with the place that
     * is {@code roll(label + "/" + i, size - i)} further on.
     */
    public <T> List<T> shuffle(String label, List<? extends T> items) {
        List<T> order = new ArrayList<>(items);
        for (int i = 0; i < order.size() - 1; i++) {
            Collections.swap(order, i, i + roll(label + "/" + i, order.size() - i));
        }
        return List.copyOf(order);
    }

    /** Dice for a test, which show what the function makes of each fair roll. */
    public Dice forcing(ToIntFunction<Roll> forced) {
        return new Dice(seed, witness, forced);
    }

    /** The dice of a match, which depend on every seat's secret as well. One that was not revealed is empty. */
    public Dice mixedWith(List<String> secrets) {
        return new Dice(Sha256.ofFields(Lists.join(List.of("rollbook-mix-1", seed), secrets)), witness, outcome);
    }

    private Mac mac() {
        if (mac == null) {
            try {
                mac = Mac.getInstance("HmacSHA256");
                mac.init(new SecretKeySpec(seed.getBytes(UTF_8), "HmacSHA256"));
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException("Every JDK has HmacSHA256", e);
            }
        }
        return mac;
    }
}
