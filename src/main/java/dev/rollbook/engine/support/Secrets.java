package dev.rollbook.engine.support;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Secret;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Secret}s inside a state or an event. A value that has none comes back as the same object. */
public final class Secrets {
    /** Most games have no secrets, and their states are not walked at all. */
    private static final ClassValue<Boolean> MAY_HOLD = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return mayHold(type, new HashSet<>());
        }
    };

    private Secrets() {}

    /** A copy in which every secret that the seat may not see is emptied. */
    public static <T> T hide(T value, int seat) {
        return replace(
                value,
                secret -> secret.forReader(
                        secret.seats().contains(seat) || secret.seats().contains(0)));
    }

    /** A copy in which every secret can be shown. */
    public static <T> T open(T value) {
        return replace(value, secret -> secret.forReader(true));
    }

    /** Whether the value holds a secret that the seat may not see. */
    public static boolean hidesFrom(Object value, int seat) {
        return !hide(value, seat).equals(value);
    }

    /** A copy with each secret replaced, from the outside in. */
    @SuppressWarnings("unchecked") // A copy has the type of its original.
    public static <T> T replace(T value, UnaryOperator<Secret<?>> change) {
        return (T) requireNonNull(walk(value, change));
    }

    /**
     * Decides a seat's command. The rules see every secret, so if they refuse it they are asked again without those that
     * the seat may not see, and the seat hears that second answer.
     */
    public static <S extends GameState, C, E> List<E> decide(
            Rules<S, C, E> rules, S state, int seat, C command, Dice dice) {
        try {
            return rules.decide(state, command, dice);
        } catch (RuntimeException e) {
            if (!hidesFrom(state, seat)) {
                throw e;
            }
            throw e instanceof Rejection
                    ? refusal(rules, hide(state, seat), command)
                    : new IllegalStateException(e.getClass().getName(), e);
        }
    }

    private static <S extends GameState, C> Rejection refusal(Rules<S, C, ?> rules, S seen, C command) {
        Rejection unexplained = new Rejection("game.move-refused");
        try {
            rules.decide(seen, command, new Dice("unseen"));
            return unexplained;
        } catch (RuntimeException e) {
            return e instanceof Rejection explained ? explained : unexplained;
        }
    }

    private static @Nullable Object walk(@Nullable Object value, UnaryOperator<Secret<?>> change) {
        if (value == null || !MAY_HOLD.get(value.getClass())) {
            return value;
        }
        if (value instanceof Secret<?> secret) {
            return change.apply(secret).map(inner -> replace(inner, change));
        }
        if (value instanceof Record record) {
            return copy(value, Records.valuesOf(record), change, fields -> Records.like(record, fields));
        }
        if (value instanceof Map<?, ?> map) {
            return copy(value, map.values(), change, values -> withValues(map, values.iterator()));
        }
        if (value instanceof Optional<?> optional) {
            return copy(value, optional.stream().toList(), change, one -> Optional.ofNullable(one.get(0)));
        }
        if (value instanceof Object[] array) {
            return copy(value, Arrays.asList(array), change, all -> all.toArray(array.clone()));
        }
        return value instanceof Collection<?> all
                ? copy(value, all, change, parts -> value instanceof Set ? new LinkedHashSet<>(parts) : parts)
                : value;
    }

    @SuppressWarnings("ReferenceEquality") // A reader's copy of a secret equals its original.
    private static Object copy(
            Object whole,
            Collection<?> parts,
            UnaryOperator<Secret<?>> change,
            Function<List<@Nullable Object>, Object> join) {
        List<@Nullable Object> copies = new ArrayList<>(parts.size());
        boolean changed = false;
        for (Object part : parts) {
            Object copy = walk(part, change);
            changed |= copy != part;
            copies.add(copy);
        }
        return changed ? join.apply(copies) : whole;
    }

    private static Object withValues(Map<?, ?> map, Iterator<@Nullable Object> values) {
        Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
        map.keySet().forEach(key -> copy.put(key, values.next()));
        return copy;
    }

    private static boolean mayHold(Type type, Set<Type> visited) {
        if (!visited.add(type)) {
            return false;
        }
        if (type instanceof ParameterizedType generic && generic.getRawType() instanceof Class<?> raw) {
            return isContainer(raw)
                    ? Arrays.stream(generic.getActualTypeArguments()).anyMatch(part -> mayHold(part, visited))
                    : mayHold(raw, visited);
        }
        if (!(type instanceof Class<?> plain)) {
            return true;
        }
        if (plain.isRecord()) {
            return Arrays.stream(plain.getRecordComponents()).anyMatch(part -> mayHold(part.getGenericType(), visited));
        }
        return plain.isArray()
                ? mayHold(plain.componentType(), visited)
                : plain.isInterface()
                        || isContainer(plain)
                        || List.of(Secret.class, Object.class, Record.class).contains(plain);
    }

    private static boolean isContainer(Class<?> type) {
        return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type) || type == Optional.class;
    }
}
