package io.crossdock.monitoring;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.delivery.Subscriptions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.stream.Stream;

/** The pause action. It does nothing for a monitor that does not ask for it. */
@ApplicationScoped
class Pauses {
    @Inject
    Subscriptions subscriptions;

    void pauseSubscription(Monitor monitor, long subscriptionId, String reason) {
        if (monitor.spec().pause()) {
            subscriptions.pause(subscriptionId, "monitor " + monitor.name(), reason);
        }
    }

    /** Pauses a subscription itself, or all that take a publication's topic. */
    void follow(Catalog catalog, Occurrence occurrence) {
        Long id = occurrence.subject().definitionId();
        if (id == null) {
            return;
        }
        Monitors.of(catalog)
                .named(occurrence.rule())
                .ifPresent(monitor -> catalog.find(PublicationSpec.class, id)
                        .map(publication -> catalog
                                .subscriptionsOf(
                                        catalog.topic(publication.spec().topic()))
                                .stream()
                                .map(Defined::id))
                        .orElseGet(() -> Stream.of(id))
                        .forEach(subscriptionId -> pauseSubscription(monitor, subscriptionId, occurrence.message())));
    }
}
