package io.crossdock.monitoring;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.OfApplication;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.events.Event;
import io.crossdock.events.Status;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A monitor whose names are resolved, so that matching an event only compares numbers. */
final class Monitor {
    private final Defined<MonitorSpec> defined;
    private final @Nullable Long topicId;
    private final Set<Long> publications;
    private final Set<Long> subscriptions;
    private final Set<Status> statuses = EnumSet.noneOf(Status.class);

    Monitor(Defined<MonitorSpec> defined, Catalog catalog) {
        this.defined = defined;
        MonitorSpec spec = defined.spec();
        topicId = spec.topic() == null ? null : catalog.topic(spec.topic()).id();
        publications = spec.subscription() == null
                ? inScope(catalog, PublicationSpec.class, spec.publication(), spec.topic())
                : Set.of();
        subscriptions = spec.publication() == null
                ? inScope(catalog, SubscriptionSpec.class, spec.subscription(), spec.topic())
                : Set.of();
        spec.status().forEach(name -> Status.named(name).ifPresent(statuses::add));
    }

    long id() {
        return defined.id();
    }

    String name() {
        return defined.name();
    }

    MonitorSpec spec() {
        return defined.spec();
    }

    Set<Long> publications() {
        return publications;
    }

    Set<Long> subscriptions() {
        return subscriptions;
    }

    boolean covers(Subject subject) {
        Long id = subject.definitionId();
        return id == null ? isAccountWide() : covers(id);
    }

    /** Whether the event, which has just taken its status, sets this off. */
    boolean matches(Event event) {
        boolean byName = event.statusName() != null && spec().status().contains(event.statusName());
        return (byName || statuses.contains(event.status()))
                && (topicId == null ? covers(event.definitionId()) : topicId == event.topicId())
                && (byName || !Histories.wasOnlyRenamed(event));
    }

    private boolean covers(long definitionId) {
        return isAccountWide() || publications.contains(definitionId) || subscriptions.contains(definitionId);
    }

    private boolean isAccountWide() {
        return topicId == null && spec().publication() == null && spec().subscription() == null;
    }

    private static <S extends OfApplication> Set<Long> inScope(
            Catalog catalog, Class<S> type, @Nullable String name, @Nullable String topic) {
        return (name == null ? catalog.all(type).stream() : catalog.find(type, name).stream())
                .filter(each -> topic == null || each.spec().topicNames().contains(topic))
                .map(Defined::id)
                .collect(Collectors.toUnmodifiableSet());
    }
}
