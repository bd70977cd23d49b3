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

    /** Whether each value of this type is also one of the other. */
    boolean widensTo(ItemType other) {
        return this == other || other == TEXT || (this == SELECT && other == MULTISELECT);
    }

    boolean hasOptions() {
        return this == SELECT || this == MULTISELECT;
    }
}
