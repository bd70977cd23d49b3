package io.crossdock.records.writing;

import io.crossdock.records.Table;
import java.util.List;

/**
 * A table with its descendants.
 *
 * @param fields the indexes of the fields to write
 */
public record Family(Table table, List<Integer> fields, List<Family> children) {}
