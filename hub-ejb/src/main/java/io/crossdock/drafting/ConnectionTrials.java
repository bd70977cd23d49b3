package io.crossdock.drafting;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.ConnectionSpec;
import io.crossdock.catalog.Connections;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Connectors;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Tests connections. Wrong settings are refused; a system that does not answer is a result. */
@ApplicationScoped
public class ConnectionTrials {
    public record Tested(boolean works, String message) {}

    @Inject
    Catalogs catalogs;

    @Inject
    Connections connections;

    @Inject
    Connectors connectors;

    public Tested saved(Caller caller, String name) {
        caller.require(Permission.OPERATE);
        Catalog catalog = catalogs.of(caller);
        return test(
                catalog,
                catalog.find(ConnectionSpec.class, name)
                        .orElseThrow(() -> Refusal.notFound("connection", name))
                        .spec());
    }

    /** Only for those who could save it, since it may send any variable to any allowed host. */
    public Tested unsaved(Caller caller, JsonNode written) {
        caller.require(Permission.ADMINISTER);
        return test(catalogs.of(caller), Documents.bind(written, ConnectionSpec.class));
    }

    private Tested test(Catalog catalog, ConnectionSpec spec) {
        Problems problems = new Problems();
        connections.check(catalog, spec, problems);
        problems.refuseIfAny();
        try {
            return new Tested(true, connections.use(catalog, spec, connectors::probe));
        } catch (ConnectorFailure failure) {
            return new Tested(false, String.valueOf(failure.getMessage()));
        }
    }
}
