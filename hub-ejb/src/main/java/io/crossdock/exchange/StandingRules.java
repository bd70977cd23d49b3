package io.crossdock.exchange;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.CatalogChange;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.When;
import io.crossdock.events.Event;
import io.crossdock.items.Collecting;
import io.crossdock.items.ItemTable;
import io.crossdock.items.ItemTableSpec;
import io.crossdock.jobs.Starts;
import io.crossdock.platform.Json;
import io.crossdock.scheduling.ScheduledJob;
import io.crossdock.scheduling.Schedules;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts the collections that tables' definitions ask for: after each send, or on a schedule. */
@ApplicationScoped
class StandingRules implements ScheduledJob {
    @Inject
    Catalogs catalogs;

    @Inject
    Schedules schedules;

    @Inject
    Sendings sendings;

    @Inject
    Starts starts;

    void follow(@Observes CatalogChange change) {
        if (change.concerns(ItemTableSpec.class)) {
            schedules.set(
                    change.after().accountId(),
                    change.id(),
                    this,
                    rule(change.after(), change.id())
                            .map(rule -> rule.when().schedule())
                            .orElse(null));
        }
    }

    void sent(ItemTable table, Event collection) {
        Catalog catalog = catalogs.of(table.ownerId());
        rule(catalog, table.id())
                .filter(rule -> rule.when().mode() == When.Mode.PUBLISHED)
                .ifPresent(rule -> start(catalog, table.id(), rule, collection));
    }

    @Override
    public String jobName() {
        return "collection";
    }

    @Override
    public void due(long accountId, long tableId) {
        Catalog catalog = catalogs.of(accountId);
        rule(catalog, tableId)
                .filter(any -> !sendings.waiting(tableId).isEmpty())
                .ifPresent(rule -> start(catalog, tableId, rule, null));
    }

    private void start(Catalog catalog, long tableId, Collecting rule, @Nullable Event parent) {
        var parameters = new ReceiveItems.Parameters(
                catalog.nameOf(tableId), rule.exist(), rule.matching(), rule.handleDeletedValues(), rule.missing());
        starts.task(starts.hub(catalog.accountId()), ReceiveItems.NAME, Json.MAPPER.valueToTree(parameters), parent);
    }

    private static Optional<Collecting> rule(Catalog catalog, long tableId) {
        return catalog.find(ItemTableSpec.class, tableId)
                .map(table -> table.spec().collect());
    }
}
