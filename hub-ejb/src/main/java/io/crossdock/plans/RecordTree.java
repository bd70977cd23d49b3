package io.crossdock.plans;

import io.crossdock.connectors.Shape;
import io.crossdock.records.Row;
import java.util.List;
import java.util.Map;

/** A record with the records that are nested in it, by their table's name. */
public record RecordTree(Row row, Map<String, List<RecordTree>> children) {
    public static RecordTree of(Row row) {
        return new RecordTree(row, Map.of());
    }

    public List<RecordTree> childrenIn(Shape child) {
        return children.getOrDefault(child.source().name(), List.of());
    }
}
