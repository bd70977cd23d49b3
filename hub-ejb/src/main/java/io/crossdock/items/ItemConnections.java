package io.crossdock.items;

import static java.util.Objects.requireNonNull;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.CatalogChange;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.ConnectionSpec;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Transfers;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Problems;
import io.crossdock.publishing.SourceRuns;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Optional;

/** Ties connections to their item tables: checks them when they are saved, and starts their sources when items change. */
@ApplicationScoped
class ItemConnections {
    @Inject
    Sides sides;

    @Inject
    Catalogs catalogs;

    @Inject
    Transfers transfers;

    @Inject
    SourceRuns sources;

    void check(@Observes CatalogChange change) {
        Catalog catalog = change.after();
        Problems problems = change.problems();
        catalog.find(ConnectionSpec.class, change.id())
                .flatMap(connection -> settings(catalog, connection.name()))
                .ifPresent(settings -> {
                    Optional<Side> side = side(catalog, settings);
                    if (side.isEmpty()) {
                        problems.at("table").add("there is no item table '" + settings.table() + "'");
                    } else if (settings.partition() != null) {
                        problems.at("partition")
                                .attempt(() -> side.get().table().partition(requireNonNull(settings.partition())));
                    }
                });
        catalog.find(SubscriptionSpec.class, change.id())
                .map(Defined::spec)
                .ifPresent(spec -> Optional.ofNullable(spec.connection())
                        .flatMap(name -> settings(catalog, name))
                        .flatMap(settings -> side(catalog, settings))
                        .ifPresent(side -> transfers
                                .of(catalog, spec, spec.plans(), (plan, key) -> Optional.empty())
                                .forEach(transfer ->
                                        problems.at("plans").attempt(() -> new ItemLoad(side, transfer.layout())))));
        if (change.concerns(ItemTableSpec.class)
                && catalog.find(ItemTableSpec.class, change.id()).isEmpty()) {
            catalog.all(ConnectionSpec.class).stream()
                    .filter(connection -> leadsTo(catalog, connection.name(), catalog.nameOf(change.id())))
                    .forEach(connection -> problems.add("the connection '" + connection.name() + "' needs it"));
        }
    }

    /** A publication with a schedule waits for that. */
    void startSources(@Observes ItemWriters.ItemsChanged changed) {
        Catalog catalog = catalogs.of(changed.side().accountId());
        for (Defined<PublicationSpec> publication : catalog.all(PublicationSpec.class)) {
            PublicationSpec spec = publication.spec();
            if (spec.source() != null
                    && spec.schedule() == null
                    && leadsTo(
                            catalog, spec.source().connection(), changed.side().name())) {
                sources.due(catalog.accountId(), publication.id());
            }
        }
    }

    private Optional<Side> side(Catalog catalog, ItemConnector.Settings settings) {
        return sides.find(catalog.accountId(), catalog.account(), settings.table());
    }

    private static boolean leadsTo(Catalog catalog, String connection, String table) {
        return settings(catalog, connection)
                .filter(settings ->
                        settings.table().equals(table) || settings.table().equals(catalog.account() + ":" + table))
                .isPresent();
    }

    private static Optional<ItemConnector.Settings> settings(Catalog catalog, String connection) {
        return catalog.find(ConnectionSpec.class, connection)
                .map(Defined::spec)
                .filter(spec -> spec.type().equals(ItemConnector.TYPE))
                .map(spec -> Documents.bind(spec.body().deepCopy().without("type"), ItemConnector.Settings.class));
    }
}
