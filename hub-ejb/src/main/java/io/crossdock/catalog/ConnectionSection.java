package io.crossdock.catalog;

import io.crossdock.connectors.Connectors;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

@ApplicationScoped
class ConnectionSection implements Section<ConnectionSpec> {
    @Inject
    Connectors connectors;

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
        if (connectors.find(defined.spec().type()).isEmpty()) {
            problems.at("type").add("must be one of " + String.join(", ", connectors.types()));
            return;
        }
        try {
            Connections.Resolved resolved = connections.resolve(catalog, defined.name());
            Problems found = new Problems();
            connectors.check(resolved.connection(), found);
            found.all()
                    .forEach(problem -> (problem.path().isEmpty() ? problems : problems.at(problem.path()))
                            .add(resolved.redact(problem.message())));
        } catch (Refusal missingVariable) {
            problems.add(missingVariable.getMessage());
        }
    }
}
