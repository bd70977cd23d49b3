package io.crossdock.connectors.http.replies;

import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Receipt.Result;
import io.crossdock.platform.Json;
import io.crossdock.records.expressions.Condition;
import io.crossdock.records.expressions.ExpressionFailure;
import io.crossdock.records.paths.Dialect;
import io.crossdock.records.paths.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads what one entry of a reply says of its record. */
record EntryReader<N>(
        Dialect<N> dialect,
        @Nullable Path<N> counterpart,
        Map<String, Path<N>> fields,
        @Nullable Condition failedWhen,
        @Nullable Path<N> reason) {
    private static final int LONGEST_COUNTERPART = 1_000;

    /** Empty if the service took the record. */
    Optional<Receipt> failure(N entry, Item item, UnaryOperator<String> quote) {
        if (failedWhen == null) {
            return Optional.empty();
        }
        String json = dialect.typedValue(entry).toString();
        try {
            return failedWhen.test(item.row(), json)
                    ? Optional.of(Receipt.of(
                            Result.REFUSED,
                            "The service refused it: "
                                    + quote.apply(words(entry).orElse(json))))
                    : Optional.empty();
        } catch (ExpressionFailure e) {
            return Optional.of(Receipt.of(
                    Result.UNANSWERED, "failedWhen has no result for the reply: " + quote.apply(e.getMessage())));
        }
    }

    Receipt success(N entry, Item item, Result result, List<List<Receipt>> children) {
        String id = counterpart == null ? null : textAt(counterpart, entry);
        if (id != null && (id.length() > LONGEST_COUNTERPART || id.indexOf('\0') >= 0)) {
            id = null;
        }
        boolean lacking = counterpart != null && id == null && item.counterpart() == null;
        return new Receipt(
                result, lacking ? "The reply holds no usable counterpart for it" : null, id, written(entry), children);
    }

    /** Null unless the path leads to exactly one value. */
    @Nullable
    String textAt(Path<N> path, N entry) {
        List<N> found = path.select(entry);
        return found.size() == 1 ? dialect.text(found.get(0)) : null;
    }

    private @Nullable ObjectNode written(N entry) {
        if (fields.isEmpty()) {
            return null;
        }
        ObjectNode values = Json.MAPPER.createObjectNode();
        fields.forEach((name, path) -> {
            List<JsonNode> found =
                    path.select(entry).stream().map(dialect::value).toList();
            if (!found.isEmpty()) {
                values.set(
                        name,
                        found.size() == 1 ? found.get(0) : values.arrayNode().addAll(found));
            }
        });
        return values.isEmpty() ? null : values;
    }

    private Optional<String> words(N entry) {
        return Optional.ofNullable(reason).stream()
                .flatMap(path -> path.select(entry).stream())
                .map(found -> requireNonNullElseGet(
                        dialect.text(found), () -> dialect.value(found).toString()))
                .reduce((first, second) -> first + "; " + second);
    }
}
