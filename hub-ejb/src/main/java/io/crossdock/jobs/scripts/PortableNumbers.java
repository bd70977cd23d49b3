package io.crossdock.jobs.scripts;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.math.BigDecimal;

/** Copies JSON for a script. A number that JavaScript would round goes as text, so that no digit is lost. */
final class PortableNumbers {
    private static final int ALWAYS_EXACT_DIGITS = 15;

    private PortableNumbers() {}

    /** Copies the value at which the parser stands. */
    static void copyValue(JsonParser from, JsonGenerator to) throws IOException {
        int depth = 0;
        do {
            depth += from.currentToken().isStructStart()
                    ? 1
                    : from.currentToken().isStructEnd() ? -1 : 0;
            copyToken(from, to);
        } while (depth > 0 && from.nextToken() != null);
    }

    static void copyToken(JsonParser from, JsonGenerator to) throws IOException {
        if (!from.currentToken().isNumeric()) {
            to.copyCurrentEvent(from);
        } else if (survives(from.getDecimalValue())) {
            to.writeNumber(from.getDecimalValue());
        } else {
            to.writeString(from.getText());
        }
    }

    private static boolean survives(BigDecimal number) {
        double rounded = number.doubleValue();
        return Double.isFinite(rounded)
                && (number.stripTrailingZeros().precision() <= ALWAYS_EXACT_DIGITS
                        || BigDecimal.valueOf(rounded).compareTo(number) == 0);
    }
}
