package io.crossdock.connectors;

import io.crossdock.records.Table;
import java.util.List;

/**
 * The form in which a table's records reach a target.
 *
 * @param name what nested records go under
 * @param table the target's fields. At the top its key is the plan's {@code existingItem}, and may be empty.
 */
public record Shape(String name, Table source, Table table, List<Shape> children) {}
