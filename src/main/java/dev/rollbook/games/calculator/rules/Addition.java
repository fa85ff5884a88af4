package dev.rollbook.games.calculator.rules;

import dev.rollbook.engine.Characters;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationCompleted;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationRejected;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an input such as {@code 1,2:3} or {@code //;\n1;2;3} and adds it up. */
final class Addition {

    private static final Pattern HEADER = Pattern.compile("//(.)(?:\\\\n|\\r?\\n)", Pattern.DOTALL);
    private static final Pattern DEFAULT_DELIMITERS = Pattern.compile("[,:]");
    private static final Pattern POSITIVE = Pattern.compile("[1-9][0-9]*");

    private Addition() {}

    static CalculationEvent of(String input) {
        if (Characters.strip(input).isEmpty()) {
            return new CalculationRejected(Fault.EMPTY_INPUT, 0, "");
        }
        return input.startsWith("//") ? withOwnDelimiter(input) : sum(DEFAULT_DELIMITERS.split(input, -1));
    }

    private static CalculationEvent withOwnDelimiter(String input) {
        Matcher header = HEADER.matcher(input);
        if (!header.lookingAt()) {
            return new CalculationRejected(Fault.BAD_HEADER, 0, Characters.excerpt(input));
        }
        String delimiter = header.group(1);
        if (delimiter.matches("[0-9]") || Characters.isControl(delimiter.codePointAt(0))) {
            return new CalculationRejected(Fault.BAD_DELIMITER, 0, delimiter);
        }
        return sum(input.substring(header.end()).split(Pattern.quote(delimiter), -1));
    }

    private static CalculationEvent sum(String[] parts) {
        BigInteger sum = BigInteger.ZERO;
        for (int place = 1; place <= parts.length; place++) {
            String number = Characters.strip(parts[place - 1]);
            if (!POSITIVE.matcher(number).matches()) {
                return new CalculationRejected(faultOf(number), place, Characters.excerpt(number));
            }
            sum = sum.add(new BigInteger(number));
        }
        return new CalculationCompleted(sum.toString());
    }

    private static Fault faultOf(String part) {
        if (part.isEmpty()) {
            return Fault.EMPTY_PLACE;
        }
        if (part.matches("[0-9]+")) {
            return part.equals("0") ? Fault.ZERO : Fault.LEADING_ZERO;
        }
        if (part.matches("-[0-9.]+")) {
            return Fault.NEGATIVE;
        }
        return part.matches("[0-9]*\\.[0-9]+") ? Fault.DECIMAL : Fault.NOT_A_NUMBER;
    }
}
