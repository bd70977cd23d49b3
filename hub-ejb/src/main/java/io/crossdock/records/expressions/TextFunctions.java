package io.crossdock.records.expressions;

import static io.crossdock.records.expressions.Type.A;
import static io.crossdock.records.expressions.Type.BOOL;
import static io.crossdock.records.expressions.Type.LIST_OF_A;
import static io.crossdock.records.expressions.Type.MAP_A_TO_B;
import static io.crossdock.records.expressions.Type.NUMBER;
import static io.crossdock.records.expressions.Type.TEXT;
import static io.crossdock.records.expressions.Type.TEXTS;
import static io.crossdock.records.expressions.Type.WHOLE;

import com.google.common.base.Splitter;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.crossdock.records.Limits;
import io.crossdock.records.values.BadValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Functions of text. Positions count characters from 0, and patterns are RE2, which runs in linear time. */
final class TextFunctions {
    private static final int MOST_PATTERN_SIZE = 200_000;
    private static final Pattern REPEAT = Pattern.compile("\\{(?:\\d*,)?(\\d{1,9}),?\\}");
    private static final Cache<String, Pattern> PATTERNS =
            CacheBuilder.newBuilder().maximumSize(200).build();

    private TextFunctions() {}

    static void addTo(Library library) {
        library.add("string", a -> Values.text(a.get(0))).gives(TEXT, A);
        library.add("size", a -> BigDecimal.valueOf(size(a)))
                .gives(WHOLE, TEXT)
                .gives(WHOLE, LIST_OF_A)
                .gives(WHOLE, MAP_A_TO_B);
        library.add("upper upperAscii", a -> a.text(0).toUpperCase(Locale.ROOT)).gives(TEXT, TEXT);
        library.add("lower lowerAscii", a -> a.text(0).toLowerCase(Locale.ROOT)).gives(TEXT, TEXT);
        library.add("trim", a -> a.text(0).strip()).gives(TEXT, TEXT);
        library.add("contains", a -> a.text(0).contains(a.text(1))).gives(BOOL, TEXT, TEXT);
        library.add("startsWith", a -> a.text(0).startsWith(a.text(1))).gives(BOOL, TEXT, TEXT);
        library.add("endsWith", a -> a.text(0).endsWith(a.text(1))).gives(BOOL, TEXT, TEXT);
        library.add("indexOf", TextFunctions::indexOf).gives(WHOLE, TEXT, TEXT);
        library.addStrict("substring", a -> slice(a.text(0), a.count(1), a.size() > 2 ? a.count(2) : Integer.MAX_VALUE))
                .gives(TEXT, TEXT, NUMBER)
                .gives(TEXT, TEXT, NUMBER, NUMBER);
        library.addStrict("left", a -> slice(a.text(0), 0, a.count(1))).gives(TEXT, TEXT, NUMBER);
        library.addStrict("right", a -> slice(a.text(0), length(a.text(0)) - a.count(1), Integer.MAX_VALUE))
                .gives(TEXT, TEXT, NUMBER);
        library.addStrict("padLeft", a -> padding(a) + a.text(0)).gives(TEXT, TEXT, NUMBER, TEXT);
        library.addStrict("padRight", a -> a.text(0) + padding(a)).gives(TEXT, TEXT, NUMBER, TEXT);
        library.add("replace", a -> a.text(1).isEmpty() ? a.text(0) : joined(split(a), a.text(2)))
                .gives(TEXT, TEXT, TEXT, TEXT);
        library.addStrict("split", TextFunctions::split).gives(TEXTS, TEXT, TEXT);
        library.add(
                        "join",
                        a -> joined(
                                a.list(0).stream()
                                        .filter(item -> !Values.isEmpty(item))
                                        .map(Values::text)
                                        .toList(),
                                a.text(1)))
                .gives(TEXT, LIST_OF_A, TEXT);
        library.add("matches", a -> matcher(a).find()).gives(BOOL, TEXT, TEXT).checks(1, TextFunctions::pattern);
        library.add("extract", TextFunctions::extract).gives(TEXT, TEXT, TEXT).checks(1, TextFunctions::pattern);
        library.add("replaceAll", TextFunctions::replaceAll)
                .gives(TEXT, TEXT, TEXT, TEXT)
                .checks(1, TextFunctions::pattern);
    }

    static void checkLength(long length) {
        if (length > Limits.FIELD.most()) {
            throw new ExpressionFailure("the result passes " + Limits.FIELD);
        }
    }

    private static int size(Arguments a) {
        if (a.get(0) instanceof Map<?, ?> map) {
            return map.size();
        }
        return a.get(0) instanceof List<?> list ? list.size() : length(a.text(0));
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    private static BigDecimal indexOf(Arguments a) {
        int at = a.text(0).indexOf(a.text(1));
        return BigDecimal.valueOf(at < 0 ? -1 : a.text(0).codePointCount(0, at));
    }

    private static String slice(String text, int from, int to) {
        int start = Math.max(from, 0);
        int end = Math.min(to, length(text));
        return start >= end ? "" : text.substring(text.offsetByCodePoints(0, start), text.offsetByCodePoints(0, end));
    }

    private static String padding(Arguments a) {
        return slice(a.text(2), 0, 1).repeat(Math.max(0, a.count(1) - length(a.text(0))));
    }

    private static List<String> split(Arguments a) {
        return Splitter.on(a.text(1)).splitToList(a.text(0));
    }

    private static String joined(List<String> parts, String separator) {
        checkLength(parts.stream().mapToLong(String::length).sum() + (parts.size() - 1L) * separator.length());
        return String.join(separator, parts);
    }

    private static @Nullable String extract(Arguments a) {
        Matcher matcher = matcher(a);
        return matcher.find() ? matcher.group(Math.min(1, matcher.groupCount())) : null;
    }

    private static String replaceAll(Arguments a) {
        Matcher matcher = matcher(a);
        StringBuilder result = new StringBuilder();
        long references = a.text(2).chars().filter(c -> c == '$').count();
        while (matcher.find()) {
            checkLength(result.length() + references * (matcher.end() - matcher.start()));
            matcher.appendReplacement(result, a.text(2));
        }
        checkLength(matcher.appendTail(result).length());
        return result.toString();
    }

    private static Matcher matcher(Arguments a) {
        return pattern(a.text(1)).matcher(a.text(0));
    }

    private static Pattern pattern(String text) {
        Pattern known = PATTERNS.getIfPresent(text);
        if (known != null) {
            return known;
        }
        checkRepeats(text);
        try {
            Pattern pattern = Pattern.compile(text);
            PATTERNS.put(text, pattern);
            return pattern;
        } catch (PatternSyntaxException e) {
            throw new ExpressionFailure(
                    "'" + BadValue.shortened(text) + "' is not a regular expression: " + e.getDescription());
        }
    }

    /** RE2/J writes out counted repeats, so repeated groups that hold repeats would fill the heap. */
    private static void checkRepeats(String pattern) {
        double size = pattern.length();
        int largest = 1;
        for (Matcher repeat = REPEAT.matcher(pattern); repeat.find(); ) {
            int count = Math.max(1, Integer.parseInt(repeat.group(1)));
            if (repeat.start() > 0 && pattern.charAt(repeat.start() - 1) == ')') {
                size *= count;
            } else {
                largest = Math.max(largest, count);
            }
        }
        if (size * largest > MOST_PATTERN_SIZE) {
            throw new ExpressionFailure(
                    "the regular expression '" + BadValue.shortened(pattern) + "' repeats too much");
        }
    }
}
