package io.crossdock.accounts;

import com.fasterxml.jackson.annotation.JsonValue;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

public enum Role {
    ADMIN,
    OPERATOR,
    VIEWER,
    /** Publishes and consumes for one application, and sees nothing else. */
    APPLICATION;

    void check(@Nullable String application, Problems problems) {
        if ((this == APPLICATION) != (application != null)) {
            problems.add("Name an application if, and only if, the role is 'application'");
        } else if (application != null) {
            problems.attempt(() -> Names.checked(application));
        }
    }

    String describe(@Nullable String application) {
        return "role " + this + (application == null ? "" : " of " + application);
    }

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
