package io.crossdock.connectors.http.replies;

import io.crossdock.connectors.Item;
import io.crossdock.connectors.Response;
import io.crossdock.connectors.Shape;
import io.crossdock.records.FieldType;
import io.crossdock.records.paths.Scalars;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The field by which a record is found in a reply. Both sides give text, and numbers in one spelling. */
record MatchKey(String field, Function<Item, @Nullable String> value, FieldType type) {
    /** A field that is sent, else the counterpart, else a field of the source's key. */
    static Optional<MatchKey> named(String field, Shape shape) {
        int sent = shape.table().indexOf(field);
        if (sent >= 0) {
            return Optional.of(new MatchKey(
                    field,
                    item -> item.row().value(sent),
                    shape.table().fields().get(sent).type()));
        }
        if (field.equals(Response.COUNTERPART)) {
            return Optional.of(new MatchKey(field, Item::counterpart, FieldType.TEXT));
        }
        int source = shape.source().indexOf(field);
        int part = shape.source().key().indexOf(source);
        return part < 0
                ? Optional.empty()
                : Optional.of(new MatchKey(
                        field,
                        item -> item.key().get(part),
                        shape.source().fields().get(source).type()));
    }

    String of(Item item) {
        String own = value.apply(item);
        if (own == null) {
            throw new Unsendable("Not sent: '" + field + "' is empty, and the reply is matched by it");
        }
        return comparable(own);
    }

    String comparable(String text) {
        return type == FieldType.INTEGER || type == FieldType.DECIMAL ? Scalars.number(text) : text;
    }
}
