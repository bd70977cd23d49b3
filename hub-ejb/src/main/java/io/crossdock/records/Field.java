package io.crossdock.records;

/**
 * A column of a table.
 *
 * @param id stays the same through renames; stored data refers to it
 * @param optional whether a file may lack this column
 */
public record Field(int id, String name, FieldType type, boolean optional) {}
