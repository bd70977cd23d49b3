package io.crossdock.records.paths;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Single values as text, so that the number 70 matches the text "70". */
public final class Scalars {
    /** Exponents are short, or a few characters would stand for more digits than memory holds. */
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,1000}(\\.\\d{1,1000})?([eE][-+]?\\d{1,3})?");

    private static final int LONGEST_SCALE = 1_000;

    private Scalars() {}

    /** One spelling for each number. Other text stays as it is. */
    public static String number(String text) {
        return NUMBER.matcher(text).matches()
                ? new BigDecimal(text).stripTrailingZeros().toPlainString()
                : text;
    }

    static @Nullable String text(JsonNode node) {
        if (node.isFloatingPointNumber() && Math.abs((long) node.decimalValue().scale()) <= LONGEST_SCALE) {
            return node.decimalValue().toPlainString();
        }
        String text = node.isValueNode() && !node.isNull() ? node.asText() : "";
        return text.isEmpty() ? null : text;
    }

    static boolean matches(JsonNode node, String literal) {
        String text = requireNonNullElse(text(node), "");
        return node.isValueNode() && (node.isNumber() ? number(text).equals(number(literal)) : text.equals(literal));
    }
}
