package io.crossdock.catalog;

import io.crossdock.platform.Problems;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

@ApplicationScoped
class ConnectionSection implements Section<ConnectionSpec> {
    @Inject
    Connections connections;

    @Override
    public String name() {
        return "connections";
    }

    @Override
    public int order() {
        return 20;
    }

    @Override
    public Class<ConnectionSpec> specType() {
        return ConnectionSpec.class;
    }

    @Override
    public void check(Defined<ConnectionSpec> defined, Catalog catalog, Problems problems) {
        connections.check(catalog, defined.spec(), problems);
    }
}
