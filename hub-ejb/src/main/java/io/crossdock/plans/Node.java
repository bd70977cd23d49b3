package io.crossdock.plans;

import io.crossdock.connectors.Shape;
import io.crossdock.records.Row;
import java.util.List;
import java.util.Map;

/** A record with the records that are nested in it, by their table's name. */
public record Node(Row row, Map<String, List<Node>> children) {
    public static Node of(Row row) {
        return new Node(row, Map.of());
    }

    public List<Node> childrenIn(Shape child) {
        return children.getOrDefault(child.source().name(), List.of());
    }
}
