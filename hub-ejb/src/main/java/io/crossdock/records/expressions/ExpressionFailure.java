package io.crossdock.records.expressions;

/** An expression has no result for one record. The message gives the reason. */
public final class ExpressionFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public ExpressionFailure(String reason) {
        super(reason, null, false, false);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
