package io.crossdock.items;

import io.crossdock.records.FieldType;

public enum ItemType {
    IDENTIFIER,
    TEXT,
    NUMBER,
    DATE,
    SELECT,
    MULTISELECT;

    /** How the record model holds such a value. */
    FieldType recordType() {
        return switch (this) {
            case NUMBER -> FieldType.DECIMAL;
            case DATE -> FieldType.DATE;
            case IDENTIFIER, TEXT, SELECT, MULTISELECT -> FieldType.TEXT;
        };
    }

    boolean hasOptions() {
        return this == SELECT || this == MULTISELECT;
    }
}
