package io.crossdock.monitoring;

import io.crossdock.catalog.Catalog;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What an alert is about. A job and the sender of a dead letter are known by name alone. */
record Subject(Kind kind, String name, @Nullable Long definitionId) {
    enum Kind {
        PUBLICATION,
        SUBSCRIPTION,
        SENDER,
        JOB
    }

    static Subject of(Kind kind, long definitionId, Catalog catalog) {
        return new Subject(kind, catalog.nameOf(definitionId), definitionId);
    }

    String label() {
        return kind.name().toLowerCase(Locale.ROOT) + "/" + name;
    }
}
