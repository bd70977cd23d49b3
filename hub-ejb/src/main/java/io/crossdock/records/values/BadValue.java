package io.crossdock.records.values;

/** A value that its field cannot take. The message quotes it. Rows fail in bulk, so there is no stack trace. */
public class BadValue extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int QUOTED_LENGTH = 100;

    public BadValue(String value, String complaint) {
        this("'" + shortened(value) + "' " + complaint);
    }

    public BadValue(String reason) {
        super(reason, null, false, false);
    }

    public static String shortened(String value) {
        return value.codePointCount(0, value.length()) <= QUOTED_LENGTH
                ? value
                : value.substring(0, value.offsetByCodePoints(0, QUOTED_LENGTH)) + "…";
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
