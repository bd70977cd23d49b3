package io.crossdock.catalog;

import jakarta.enterprise.context.ApplicationScoped;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
class ApplicationSection implements Section<ApplicationSection.ApplicationSpec> {
    record ApplicationSpec(@Nullable String description) {}

    static Reference referenceOf(OfApplication spec) {
        return new Reference(ApplicationSpec.class, spec.application(), "application");
    }

    @Override
    public String name() {
        return "applications";
    }

    @Override
    public int order() {
        return 10;
    }

    @Override
    public Class<ApplicationSpec> specType() {
        return ApplicationSpec.class;
    }
}
