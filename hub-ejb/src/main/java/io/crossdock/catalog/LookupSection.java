package io.crossdock.catalog;

import io.crossdock.plans.Lookup;
import jakarta.enterprise.context.ApplicationScoped;

/** Tables that translate one text into another, for the function {@code lookup}. */
@ApplicationScoped
class LookupSection implements Section<Lookup> {
    @Override
    public String name() {
        return "lookups";
    }

    @Override
    public int order() {
        return 25;
    }

    @Override
    public Class<Lookup> specType() {
        return Lookup.class;
    }
}
