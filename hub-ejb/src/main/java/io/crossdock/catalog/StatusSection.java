package io.crossdock.catalog;

import io.crossdock.events.Status;
import io.crossdock.events.StatusNames;
import io.crossdock.platform.Problems;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.stream.Stream;

/** An account's own statuses, each of which behaves as a built-in one. */
@ApplicationScoped
class StatusSection implements Section<StatusSpec>, StatusNames {

    @Inject
    Catalogs catalogs;

    @Override
    public String name() {
        return "statuses";
    }

    @Override
    public int order() {
        return 15;
    }

    @Override
    public Class<StatusSpec> specType() {
        return StatusSpec.class;
    }

    @Override
    public void check(Defined<StatusSpec> status, Catalog catalog, Problems problems) {
        if (Status.named(status.name()).isPresent()
                || matching(catalog, status.name()).count() > 1) {
            problems.add("is the name of another status; letter case does not count");
        }
    }

    @Override
    public Optional<Named> find(long accountId, String name) {
        return matching(catalogs.of(accountId), name)
                .findFirst()
                .map(status -> new Named(status.name(), status.spec().behavesAs()));
    }

    private static Stream<Defined<StatusSpec>> matching(Catalog catalog, String name) {
        return catalog.all(StatusSpec.class).stream()
                .filter(status -> status.name().equalsIgnoreCase(name));
    }
}
