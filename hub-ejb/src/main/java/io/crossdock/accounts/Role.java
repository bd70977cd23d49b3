package io.crossdock.accounts;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

public enum Role {
    ADMIN,
    OPERATOR,
    VIEWER,
    /** Publishes and consumes for one application, and sees nothing else. */
    APPLICATION;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
