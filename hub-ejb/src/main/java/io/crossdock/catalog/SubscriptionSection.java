package io.crossdock.catalog;

import io.crossdock.catalog.SubscriptionSpec.Need;
import io.crossdock.catalog.SubscriptionSpec.Scope;
import io.crossdock.catalog.SubscriptionSpec.StartFrom;
import io.crossdock.connectors.Connectors;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Target;
import io.crossdock.platform.Problems;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

@ApplicationScoped
class SubscriptionSection implements Section<SubscriptionSpec> {
    @Inject
    Connectors connectors;

    @Inject
    Clock clock;

    @Override
    public String name() {
        return "subscriptions";
    }

    @Override
    public int order() {
        return 50;
    }

    @Override
    public Class<SubscriptionSpec> specType() {
        return SubscriptionSpec.class;
    }

    @Override
    public List<Reference> references(SubscriptionSpec spec) {
        List<Reference> references = new ArrayList<>(List.of(ApplicationSection.referenceOf(spec)));
        spec.topicNames()
                .forEach(topic ->
                        references.add(new Reference(TopicSpec.class, topic, spec.isCompound() ? "topics" : "topic")));
        if (spec.connection() != null) {
            references.add(new Reference(ConnectionSpec.class, spec.connection(), "connection"));
        }
        return references;
    }

    @Override
    public void check(Defined<SubscriptionSpec> subscription, Catalog catalog, Problems problems) {
        SubscriptionSpec spec = subscription.spec();
        if ((spec.topic() != null) == spec.isCompound()) {
            problems.at("topic").add("give either topic or topics");
            return;
        }
        List<Topic> topics = spec.topicNames().stream().map(catalog::topic).toList();
        checkConsuming(spec, topics, problems);
        checkDestination(spec, problems);
        if (spec.connection() != null) {
            String type = catalog.find(ConnectionSpec.class, spec.connection())
                    .orElseThrow()
                    .spec()
                    .type();
            connectors
                    .target(type)
                    .ifPresentOrElse(
                            target -> checkPlans(spec, topics, target, problems),
                            () -> problems.at("connection")
                                    .add("a connection of type '" + type + "' cannot be a target"));
        }
    }

    private void checkConsuming(SubscriptionSpec spec, List<Topic> topics, Problems problems) {
        if (spec.when().schedule() != null) {
            spec.when().schedule().check(clock.instant(), problems.at("when"));
        }
        if (spec.isCompound() && !spec.topics().containsValue(Need.MANDATORY)) {
            problems.at("topics").add("at least one must be mandatory");
        }
        if (spec.isCompound() && spec.scope() == Scope.ALL) {
            problems.at("scope")
                    .add("a compound subscription takes all that is pending in one run: aggregated or latest");
        }
        if (spec.scope() == Scope.LATEST && !topics.stream().allMatch(Topic::isFull)) {
            problems.at("scope").add("latest would lose changes on a delta topic; use aggregated");
        }
        if (spec.startFrom() == StartFrom.STATE
                && topics.stream()
                        .anyMatch(topic -> !topic.schema().tables().stream().allMatch(topic::keepsStateOf))) {
            problems.at("startFrom").add("a delta table without a key has no state; use retained");
        }
        if (spec.retry().attempts() != null && spec.retry().attempts() < 1) {
            problems.at("retry").at("attempts").add("must be at least 1");
        }
    }

    private static void checkDestination(SubscriptionSpec spec, Problems problems) {
        if (spec.postProcess() != null) {
            spec.postProcess().check(problems.at("postProcess"));
        }
        if (spec.isPulled() && (spec.connection() != null || spec.postProcess() != null)) {
            problems.at("when").add("a consumer that pulls has no connection or postProcess");
        }
        if (spec.connection() == null
                && (!spec.plans().isEmpty() || (!spec.isPulled() && spec.postProcess() == null))) {
            problems.at("connection").add("is required, unless the subscriber pulls or has only a postProcess");
        }
    }

    private static void checkPlans(SubscriptionSpec spec, List<Topic> topics, Target<?> target, Problems problems) {
        for (int i = 0; i < spec.plans().size(); i++) {
            Plan plan = spec.plans().get(i);
            long homes = topics.stream()
                    .filter(topic -> spec.plansFor(topic).contains(plan))
                    .count();
            if (homes != 1) {
                problems.at("plans")
                        .at(i)
                        .at("table")
                        .add(
                                homes == 0
                                        ? "'" + plan.table() + "' is not a table of the topic"
                                        : "several topics have this table; add topic");
            }
        }
        Set<Boolean> replacing = new HashSet<>();
        Set<Plan> seen = new HashSet<>();
        for (Topic topic : topics) {
            for (Plan plan : spec.plansFor(topic)) {
                Problems here = spec.plans().isEmpty()
                        ? problems.at("plans")
                        : problems.at("plans").at(spec.plans().indexOf(plan));
                Table table = topic.schema().table(plan.table());
                target.check(plan, table, here);
                replacing.add(target.replacesAll(plan));
                if (target.replacesAll(plan) && !topic.keepsStateOf(table)) {
                    here.at("into")
                            .add(
                                    "each delivery would replace the last, and a delta table without a key has no state to write instead");
                }
                if (!seen.add(plan)) {
                    here.add("is given twice");
                }
            }
        }
        if (replacing.size() > 1) {
            problems.at("plans")
                    .add("some replace their whole target and some do not; give each kind its own subscription");
        }
    }
}
