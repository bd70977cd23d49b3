package io.crossdock.items.tasks;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.items.Criteria;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.platform.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The request of a find for tables or partitions. */
record OutlineQuery(Context context, @Nullable Criteria criteria) {
    OutlineQuery {
        context = requireNonNullElse(context, new Context(null, null, null, null));
    }

    /** A shared table is found only by its full name, {@code owner:KEY}. */
    Stream<Side> tables(Sides sides, Caller caller) {
        return sides.all(caller, Permission.INSPECT).stream()
                .filter(side -> context.covers(side) && (side.isOwners() || context.tableKey() != null));
    }

    /** @param properties what criteria may ask about */
    boolean admits(Map<String, String> properties) {
        return criteria == null || holds(criteria, properties);
    }

    private static boolean holds(Criteria criteria, Map<String, String> properties) {
        List<Criteria> parts = requireNonNullElse(criteria.criteria(), List.of());
        return switch (criteria.type()) {
            case AND -> parts.stream().allMatch(part -> holds(part, properties));
            case OR -> parts.stream().anyMatch(part -> holds(part, properties));
            case EQ, IN -> anyValue(criteria, properties, String::equals);
            case NOT_IN -> !anyValue(criteria, properties, String::equals);
            case SEARCH -> anyValue(criteria, properties, String::contains);
            default -> throw Refusal.invalid("'" + criteria.type() + "' compares only items");
        };
    }

    private static boolean anyValue(
            Criteria criteria, Map<String, String> properties, java.util.function.BiPredicate<String, String> test) {
        String property = properties.get(
                criteria.field() == null ? "key" : criteria.field().key());
        if (property == null) {
            throw Refusal.invalid("The field of these criteria must be one of " + new TreeSet<>(properties.keySet()));
        }
        UnaryOperator<String> cased = text -> criteria.caseSensitive() ? text : text.toLowerCase(Locale.ROOT);
        return criteria.texts().stream().anyMatch(text -> test.test(cased.apply(property), cased.apply(text)));
    }
}
