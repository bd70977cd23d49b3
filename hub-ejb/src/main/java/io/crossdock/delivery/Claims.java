package io.crossdock.delivery;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.delivery.traces.Traces;
import io.crossdock.events.Event;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.Optional;

/** Starts attempts on a locked subscription. */
@ApplicationScoped
class Claims {
    @Inject
    Catalogs catalogs;

    @Inject
    Leases leases;

    @Inject
    Traces traces;

    @Inject
    Contents contents;

    /** Empty if another attempt holds the lease. */
    Optional<Claim> on(Subscriber subscriber, Batch batch) {
        return leases.take(subscriber.accountId, subscriber.id).map(lease -> {
            Map<Long, Event> sources = contents.sources(batch.members());
            // Read after the events, so that the schema is at least as new as their data.
            Catalog catalog = catalogs.latest(subscriber.accountId);
            Defined<SubscriptionSpec> subscription =
                    catalog.find(SubscriptionSpec.class, subscriber.id).orElseThrow();
            String recipe = Plans.recipe(catalog, subscription.spec());
            // Under other definitions it is another delivery, which a target must not take for a repeat.
            if (!recipe.equals(subscriber.recipe)) {
                subscriber.recipe = recipe;
                subscriber.sequence++;
                if (batch.lead().attempt() > 0) {
                    traces.forget(batch.lead());
                }
            }
            batch.lead().countAttempt();
            return new Claim(lease, catalog, subscription, subscriber, batch, sources);
        });
    }
}
