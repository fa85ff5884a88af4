package dev.rollbook.engine.support;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Rejection;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Holds a client's arguments to the {@link Field}s of the move that they answer. */
public final class MoveFields {
    private MoveFields() {}

    /** The open moves of this name whose own arguments are among those given. */
    public static List<Move> answered(List<Move> open, String name, Map<String, ?> arguments) {
        return open.stream()
                .filter(move -> move.name().equalsIgnoreCase(name))
                .filter(move -> move.arguments().entrySet().stream().allMatch(fixed -> isAmong(fixed, arguments)))
                .toList();
    }

    /** The arguments, with the fields' values tidied. Those that answer no move with fields are the reader's to judge. */
    static Map<String, ?> checked(List<Move> open, String name, Map<String, ?> arguments) {
        if (open.stream().allMatch(move -> move.fields().isEmpty())) {
            return arguments;
        }
        Rejection misfit = null;
        for (Move move : answered(open, name, arguments)) {
            try {
                return Given.read(arguments, given -> tidied(move, arguments, given));
            } catch (Rejection e) {
                misfit = e;
            }
        }
        if (misfit != null) {
            throw misfit;
        }
        return arguments;
    }

    private static Map<String, ?> tidied(Move move, Map<String, ?> arguments, Given given) {
        Map<String, Object> tidy = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        tidy.putAll(arguments);
        // The reader refuses the names that it does not know.
        arguments.keySet().forEach(given::has);
        move.fields().forEach(field -> tidy.put(field.name(), field.read(given)));
        return tidy;
    }

    private static boolean isAmong(Map.Entry<String, Object> fixed, Map<String, ?> arguments) {
        return arguments.entrySet().stream()
                .anyMatch(given -> given.getKey().equalsIgnoreCase(fixed.getKey())
                        && Characters.strip(
                                        Normalizer.normalize(String.valueOf(given.getValue()), Normalizer.Form.NFKC))
                                .equalsIgnoreCase(fixed.getValue().toString()));
    }
}
