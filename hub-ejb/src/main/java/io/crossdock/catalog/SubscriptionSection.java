package io.crossdock.catalog;

import io.crossdock.catalog.SubscriptionSpec.Need;
import io.crossdock.catalog.SubscriptionSpec.Scope;
import io.crossdock.catalog.SubscriptionSpec.StartFrom;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Response;
import io.crossdock.jobs.program.Reference;
import io.crossdock.plans.Functions;
import io.crossdock.plans.Lookup;
import io.crossdock.platform.Problems;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

@ApplicationScoped
class SubscriptionSection implements Section<SubscriptionSpec> {
    @Inject
    Transfers transfers;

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
        spec.plans().stream()
                .flatMap(plan -> Functions.lookupsOf(plan).stream())
                .forEach(name -> references.add(new Reference(Lookup.class, name, "plans")));
        writeBacksOf(spec).forEach(name -> references.add(new Reference(PublicationSpec.class, name, "plans")));
        references.addAll(WorkflowSpec.references(spec.postProcess(), "postProcess"));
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
        checkWriteBack(spec, catalog, problems.at("plans"));
        if (spec.connection() != null && transfers.targetOf(catalog, spec).isEmpty()) {
            problems.at("connection").add("a connection of this type cannot be a target");
        } else {
            transfers.check(catalog, spec, problems.at("plans"));
        }
    }

    private void checkConsuming(SubscriptionSpec spec, List<Topic> topics, Problems problems) {
        if (spec.when().schedule() != null) {
            spec.when().schedule().check(clock.instant(), problems.at("when"));
        }
        if (spec.resend() != null) {
            spec.resend().check(clock.instant(), problems.at("resend"));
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
        if (spec.connection() == null && !spec.isPulled() && spec.postProcess() == null) {
            problems.at("connection").add("is required, unless the subscriber pulls or has only a postProcess");
        }
    }

    /** Written-back records are a part of each record, so they can only be changes. */
    private static void checkWriteBack(SubscriptionSpec spec, Catalog catalog, Problems problems) {
        for (String name : writeBacksOf(spec)) {
            PublicationSpec publication =
                    catalog.find(PublicationSpec.class, name).orElseThrow().spec();
            if (spec.topicNames().contains(publication.topic())
                    || catalog.topic(publication.topic()).isFull()) {
                problems.add("publishTo must name a publication of a delta topic that this subscription does not take");
            }
        }
    }

    private static List<String> writeBacksOf(SubscriptionSpec spec) {
        return spec.plans().stream()
                .map(Plan::response)
                .filter(Objects::nonNull)
                .map(Response::publishTo)
                .filter(Objects::nonNull)
                .toList();
    }
}
