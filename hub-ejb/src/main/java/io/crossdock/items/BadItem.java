package io.crossdock.items;

import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import io.crossdock.records.Kind;

/** One item cannot be taken. The message quotes only that item's own values, since its sender gets to read it. */
public final class BadItem extends Refusal {
    private static final long serialVersionUID = 1L;

    public enum Code {
        IDENTIFIER_ALREADY_EXISTS(Kind.CONFLICT),
        ITEM_QUOTA_ERROR(Kind.CONFLICT),
        IDENTIFIER_NOT_FOUND(Kind.INVALID),
        IDENTIFIER_IS_ARCHIVED(Kind.INVALID),
        NO_MATCHING_OPTIONS_RECEIVED(Kind.INVALID),
        SEVERAL_ITEMS_MATCH(Kind.CONFLICT),
        NO_ITEM_MATCHES(Kind.CONFLICT),
        INVALID_VALUE(Kind.INVALID);

        private final Kind kind;

        Code(Kind kind) {
            this.kind = kind;
        }
    }

    private record Details(Code code) {}

    private final Code code;

    public BadItem(Code code, String message) {
        super(code.kind, Texts.storable(message));
        this.code = code;
    }

    public Code code() {
        return code;
    }

    @Override
    public Record details() {
        return new Details(code);
    }

    /** Items fail in bulk. */
    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }
}
