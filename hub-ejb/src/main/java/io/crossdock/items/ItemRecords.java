package io.crossdock.items;

import io.crossdock.platform.Sql;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.RecordSet;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A side as the record model sees it. */
final class ItemRecords {
    private ItemRecords() {}

    /** A file holds changes, keyed by the first identifier. {@code lists} are read as JSON, so that they may be arrays. */
    static Schema forReading(Side side, List<ItemField> lists) {
        List<ItemField> fields = side.fields();
        Table table = new Table(
                side.table().key(),
                fields.stream()
                        .map(field -> new Field(
                                field.slot() + 1,
                                field.key(),
                                lists.contains(field)
                                        ? FieldType.JSON
                                        : field.type().recordType(),
                                true))
                        .toList(),
                List.of(fields.indexOf(side.table().firstIdentifier())),
                null);
        return new Schema(1, Schema.Type.DELTA, List.of(table));
    }

    /** The record set, for a table of another name. */
    static RecordSet forTable(RecordSet set, Side side) {
        return new RecordSet(
                side.table().key(),
                set.path(),
                set.charset(),
                set.sheet(),
                set.columns(),
                set.decimalMark(),
                set.dateOrder(),
                set.zone(),
                set.filter(),
                set.map());
    }

    static @Nullable String[] cells(List<ItemField> fields, Values values) {
        return Sql.textsOf(fields, values::get);
    }
}
