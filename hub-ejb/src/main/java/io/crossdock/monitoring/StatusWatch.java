package io.crossdock.monitoring;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.TopicSpec;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Status;
import io.crossdock.events.StatusChanged;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;

/** Leaves a signal for each status change that a rule is about. Every change passes here, so the others cost no SQL. */
@ApplicationScoped
class StatusWatch {
    private record Signalled(String rule, long leadId, Status status) {}

    @Inject
    Catalogs catalogs;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Pauses pauses;

    void changed(@Observes StatusChanged change) {
        Event event = change.event();
        Catalog catalog = catalogs.of(event.accountId());
        if (isError(event, catalog)) {
            signal(BuiltIn.ERROR, event);
        }
        for (Monitor monitor : Monitors.of(catalog).onStatus()) {
            if (monitor.matches(event)) {
                signal(monitor.name(), event);
                if (event.type() != EventType.PUBLICATION) {
                    // In this transaction, or the next delivery could start first.
                    pauses.pauseSubscription(monitor, event.definitionId(), Histories.describe(event));
                }
            }
        }
    }

    /** One failure gives one alert: a post-process shows in its delivery, and a failed delta as a blocked subscription. */
    private static boolean isError(Event event, Catalog catalog) {
        return (event.status() == Status.ERROR || event.status() == Status.COMPLETE_WITH_ERRORS)
                && event.type() != EventType.POST_PROCESS
                && !blocks(event, catalog)
                && !Histories.wasOnlyRenamed(event);
    }

    private static boolean blocks(Event event, Catalog catalog) {
        return event.type() == EventType.SUBSCRIPTION
                && event.purpose().isBuiltUpon()
                && event.status() == Status.ERROR
                && catalog.find(TopicSpec.class, event.topicId()).isPresent()
                && !catalog.isFullTopic(event.topicId());
    }

    /** A batch changes status as one, and may have many thousands of members. */
    private void signal(String rule, Event event) {
        transactions.once(
                new Signalled(rule, requireNonNullElse(event.batchId(), event.id()), event.status()),
                Integer.class,
                () -> sql.update(
                        "insert into alert_signal (account_id, rule, subject_kind, definition_id, event_id, at, message) values (?, ?, ?, ?, ?, ?, ?)",
                        event.accountId(),
                        rule,
                        event.type() == EventType.PUBLICATION ? Subject.Kind.PUBLICATION : Subject.Kind.SUBSCRIPTION,
                        event.definitionId(),
                        event.id(),
                        event.updatedAt(),
                        Histories.describe(event)));
    }
}
