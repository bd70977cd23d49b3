package io.crossdock.connectors.http.replies;

import io.crossdock.connectors.Item;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Receipt.Result;
import io.crossdock.connectors.http.client.Reply;
import io.crossdock.platform.Refusal;
import io.crossdock.records.paths.Dialect;
import io.crossdock.records.paths.Path;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A plan's {@code response}, compiled. Threads may share it. A reply that cannot be read ends in a {@link Refusal}. */
public final class ReplyReader<N> {
    public static final int LARGEST_REPLY = 16 << 20;

    private final Dialect<N> dialect;
    private final Path<N> initial;
    private final TableMatcher<N> top;

    ReplyReader(Dialect<N> dialect, Path<N> initial, TableMatcher<N> top) {
        this.dialect = dialect;
        this.initial = initial;
        this.top = top;
    }

    /**
     * What no other record of its batch may share; null if the match is by position.
     *
     * @throws Unsendable if the record could not be found in a reply
     */
    public @Nullable String keyOf(Item item) {
        return top.keyOf(item);
    }

    /** A receipt for each record, in their order. */
    public List<Receipt> read(Reply reply, List<Item> items, IntFunction<Result> success, Remarks remarks) {
        return top.match(entries(reply), items, success, remarks);
    }

    /** Reads the reply to a look-up: the record is there to be updated, or missing, or refused as ambiguous. */
    public Receipt find(Reply reply, Item item) {
        List<N> entries = entries(reply);
        String wanted = top.keyOf(item);
        if (wanted != null && entries.stream().anyMatch(entry -> top.keyIn(entry) == null)) {
            throw Refusal.invalid("An entry has no value at the path of the look-up's key");
        }
        List<Receipt> found = entries.stream()
                .filter(entry -> wanted == null || wanted.equals(top.keyIn(entry)))
                .map(entry -> top.reader().success(entry, item, Result.UPDATED, List.of()))
                .distinct()
                .toList();
        return switch (found.size()) {
            case 0 -> Receipt.of(Result.MISSING, null);
            case 1 -> found.get(0);
            default -> Receipt.of(Result.REFUSED, "Not sent: the look-up finds " + found.size() + " counterparts");
        };
    }

    private List<N> entries(Reply reply) {
        if (reply.isCut()) {
            throw Refusal.tooLarge("It is larger than " + (LARGEST_REPLY >> 20) + " MB; lower the batchSize");
        }
        if (reply.body().length == 0) {
            return List.of();
        }
        try {
            return top.entries(initial.select(dialect.parse(reply.content())));
        } catch (IOException e) {
            throw Refusal.invalid("Its bytes do not fit its character set: " + e.getMessage());
        }
    }
}
