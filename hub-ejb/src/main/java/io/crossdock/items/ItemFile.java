package io.crossdock.items;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import io.crossdock.platform.Json;
import io.crossdock.records.InvalidRow;
import io.crossdock.records.Limits;
import io.crossdock.records.Row;
import io.crossdock.records.RowSink;
import io.crossdock.records.Table;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file that has been read to its end, and waits to be written. */
public final class ItemFile implements RowSink, AutoCloseable {
    /** Has a fault or values. */
    record Line(long number, Values values, Tally.@Nullable Fault fault) {}

    private final Side side;
    private final @Nullable Long partitionId;
    private final List<ItemField> fields;
    private final Map<Integer, Integer> columnOfSlot = new HashMap<>();
    private final Shelf<Line> lines = new Shelf<>(Line.class);
    private final Set<String> ignored = new LinkedHashSet<>();
    private long filtered;

    ItemFile(Side side, @Nullable Long partitionId) {
        this.side = side;
        this.partitionId = partitionId;
        this.fields = side.fields();
        fields.forEach(field -> columnOfSlot.put(field.slot(), columnOfSlot.size()));
    }

    Side side() {
        return side;
    }

    Tally.Imported writeTo(ItemWriter writer, Tally tally) {
        for (List<Line> batch : writer.batches(lines, each -> each.values().length())) {
            writer.drafts().expectWrites(Lists.transform(batch, Line::values));
            for (Line line : batch) {
                try {
                    if (line.fault() == null) {
                        tally.count(writer.upsert(partitionId, line.values()).result());
                    } else {
                        tally.reject(line.fault());
                    }
                } catch (BadItem bad) {
                    tally.reject(new Tally.Fault(line.number(), bad.code(), bad.getMessage()));
                }
            }
            writer.flush();
        }
        return tally.finish("Line", filtered, List.copyOf(ignored));
    }

    @Override
    public void covers(Table table) {}

    @Override
    public void accept(Table table, Row row) {
        try {
            lines.add(new Line(row.line(), Values.of(fields, field -> value(table, row, field)), null));
        } catch (BadItem bad) {
            fail(row.line(), bad.code(), bad.getMessage());
        }
    }

    @Override
    public void filtered() {
        filtered++;
    }

    @Override
    public void invalid(InvalidRow row) {
        boolean unidentified =
                row.value() == null && side.table().firstIdentifier().key().equals(row.field());
        fail(
                row.line(),
                unidentified ? BadItem.Code.IDENTIFIER_NOT_FOUND : BadItem.Code.INVALID_VALUE,
                (row.field() == null ? "" : "Field " + row.field() + ": ") + row.reason());
    }

    @Override
    public void ignored(String column) {
        if (ignored.size() < Limits.COLUMNS.most()) {
            ignored.add(column);
        }
    }

    @Override
    public void close() {
        lines.close();
    }

    private void fail(long line, BadItem.Code code, String message) {
        lines.add(new Line(line, Values.NONE, new Tally.Fault(line, code, message)));
    }

    private @Nullable String value(Table table, Row row, ItemField field) {
        int column = requireNonNull(columnOfSlot.get(field.slot()));
        String text = row.value(column);
        if (text == null) {
            return row.isAbsent(column) ? null : "";
        }
        return switch (table.fields().get(column).type()) {
            case JSON -> field.read(Json.read(text, JsonNode.class));
            case TEXT -> field.read(text);
            default -> text;
        };
    }
}
