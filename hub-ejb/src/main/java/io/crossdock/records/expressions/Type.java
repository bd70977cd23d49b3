package io.crossdock.records.expressions;

import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.OpaqueType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.TypeParamType;
import io.crossdock.records.FieldType;

/** The types that signatures name. */
enum Type {
    TEXT(SimpleType.STRING),
    NUMBER(OpaqueType.create("number")),
    /** A number that is known to be whole. */
    WHOLE(OpaqueType.create("number")),
    /** A number that is whole if the numbers among its arguments are. */
    WIDEST(OpaqueType.create("number")),
    BOOL(SimpleType.BOOL),
    DATE(OpaqueType.create("date")),
    INSTANT(OpaqueType.create("instant")),
    SPAN(OpaqueType.create("span")),
    JSON(SimpleType.DYN),
    /** Any type, the same throughout a signature. */
    A(TypeParamType.create("A")),
    B(TypeParamType.create("B")),
    TEXTS(ListType.create(SimpleType.STRING)),
    LIST_OF_A(ListType.create(TypeParamType.create("A"))),
    MAP_A_TO_B(MapType.create(TypeParamType.create("A"), TypeParamType.create("B")));

    @SuppressWarnings("ImmutableEnumChecker") // CEL's types are immutable.
    final CelType cel;

    Type(CelType cel) {
        this.cel = cel;
    }

    static Type of(FieldType type) {
        return switch (type) {
            case TEXT -> TEXT;
            case INTEGER -> WHOLE;
            case DECIMAL -> NUMBER;
            case BOOLEAN -> BOOL;
            case DATE -> DATE;
            case TIMESTAMP -> INSTANT;
            case JSON -> JSON;
        };
    }
}
