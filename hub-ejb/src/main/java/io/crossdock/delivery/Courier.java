package io.crossdock.delivery;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.ConnectionSpec;
import io.crossdock.catalog.Connections;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Connectors;
import io.crossdock.connectors.Delivered;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Target;
import io.crossdock.events.Event;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import io.crossdock.publishing.state.TopicData;
import io.crossdock.records.DataSet;
import io.crossdock.records.Table;
import io.crossdock.scheduling.Lease;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Hands a claimed batch to its target, outside any transaction. */
@ApplicationScoped
class Courier {
    private static final double MAX_LOSS_SHARE = 0.2;
    private static final long MAX_LOSS_RECORDS = 10;

    @Inject
    Catalogs catalogs;

    @Inject
    Contents contents;

    @Inject
    TopicData topics;

    @Inject
    Queues queues;

    @Inject
    Connections connections;

    @Inject
    Connectors connectors;

    @Inject
    Leases leases;

    Outcome carry(Claim claim) {
        // Read after the claim, so that the schema is at least as new as the data.
        Catalog catalog = catalogs.of(claim.subscriber().accountId);
        Defined<SubscriptionSpec> subscription =
                catalog.find(SubscriptionSpec.class, claim.subscriber().id).orElseThrow(Lease.Lost::new);
        String connection = subscription.spec().connection();
        try {
            return connection == null
                    ? new Outcome.Taken(Delivered.NOTHING, Map.of())
                    : carry(claim, catalog, subscription, connection);
        } catch (ConnectorFailure | Refusal e) {
            return new Outcome.Failed(Texts.storable(String.valueOf(e.getMessage())));
        }
    }

    private Outcome carry(Claim claim, Catalog catalog, Defined<SubscriptionSpec> subscription, String connection) {
        SubscriptionSpec spec = subscription.spec();
        Target<?> target = connectors
                .target(catalog.find(ConnectionSpec.class, connection)
                        .orElseThrow()
                        .spec()
                        .type())
                .orElseThrow();
        Contents.Content content = contents.of(catalog, spec, claim.batch());
        List<Plan> plans = new ArrayList<>();
        List<Delivery.Load> loads = new ArrayList<>();
        Map<String, Long> wholeCounts = new LinkedHashMap<>();
        for (Topic topic : spec.topicNames().stream().map(catalog::topic).toList()) {
            for (Plan plan : spec.plansFor(topic)) {
                plans.add(plan);
                Table table = topic.schema().table(plan.table());
                if (!target.replacesAll(plan)) {
                    Optional.ofNullable(content.data().get(topic.id()))
                            .ifPresent(data -> loads.add(new Delivery.Load(plan, table, data)));
                    continue;
                }
                long position = queues.startedThrough(subscription.id(), topic.id());
                if (!content.data().isEmpty() && position > 0) {
                    DataSet state = topics.state(catalog, topic, Math.max(position, topics.horizon(topic)));
                    loads.add(new Delivery.Load(plan, table, state));
                    wholeCounts.put(topic.name() + "/" + table.name(), (long) Iterables.size(state.rows(table)));
                }
            }
        }
        Event lead = claim.batch().lead();
        Optional<String> loss = lead.isApproved() ? Optional.empty() : alarmingLoss(claim.subscriber(), wholeCounts);
        if (loss.isPresent()) {
            return new Outcome.Held(loss.get());
        }
        Delivery delivery = new Delivery(
                claim.subscriber().uid,
                claim.subscriber().sequence,
                Long.toString(lead.id()),
                subscription.name(),
                catalog.nameOf(lead.topicId()),
                lead.position(),
                content.attributes(),
                plans,
                loads,
                () -> leases.confirm(claim.lease()));
        return new Outcome.Taken(
                connections.use(catalog, connection, ready -> connectors.deliver(ready, delivery)), wholeCounts);
    }

    /** An empty or much smaller feed must not empty a target that is replaced whole. */
    private static Optional<String> alarmingLoss(Subscriber subscriber, Map<String, Long> counts) {
        JsonNode earlier = Json.read(requireNonNullElse(subscriber.wholeCounts, "{}"), JsonNode.class);
        for (Map.Entry<String, Long> count : counts.entrySet()) {
            long had = earlier.path(count.getKey()).asLong();
            long lost = had - count.getValue();
            if (lost > 0 && (lost == had || (lost > MAX_LOSS_RECORDS && (double) lost / had > MAX_LOSS_SHARE))) {
                return Optional.of("This would remove " + lost + " of the " + had + " records of " + count.getKey()
                        + "; approve or discard it");
            }
        }
        return Optional.empty();
    }
}
