package io.crossdock.monitoring;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.ConnectionSpec;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.Section;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.TopicSpec;
import io.crossdock.events.Status;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Settings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
class MonitorSection implements Section<MonitorSpec> {
    private static final int ADDRESSES_PER_MONITOR = 10;
    private static final int ADDRESSES_PER_ACCOUNT = 50;

    @Inject
    Instance<Section<?>> sections;

    @Inject
    Clock clock;

    @Override
    public String name() {
        return "monitors";
    }

    @Override
    public int order() {
        return 90;
    }

    @Override
    public Class<MonitorSpec> specType() {
        return MonitorSpec.class;
    }

    @Override
    public List<Reference> references(MonitorSpec spec) {
        return Stream.of(
                        reference(TopicSpec.class, spec.topic(), "topic"),
                        reference(PublicationSpec.class, spec.publication(), "publication"),
                        reference(SubscriptionSpec.class, spec.subscription(), "subscription"),
                        reference(ConnectionSpec.class, spec.webhook(), "webhook"),
                        spec.status().stream()
                                .filter(name -> Status.named(name).isEmpty())
                                .map(name -> new Reference(ownStatusType(), name, "status")))
                .flatMap(references -> references)
                .toList();
    }

    @Override
    public void check(Defined<MonitorSpec> monitor, Catalog catalog, Problems problems) {
        MonitorSpec spec = monitor.spec();
        if (Stream.of(spec.topic(), spec.publication(), spec.subscription())
                        .filter(Objects::nonNull)
                        .count()
                > 1) {
            problems.add("takes only one of topic, publication and subscription");
        }
        checkTrigger(spec, problems);
        if (spec.webhook() != null
                && !catalog.find(ConnectionSpec.class, spec.webhook())
                        .orElseThrow()
                        .spec()
                        .type()
                        .equals("http")) {
            problems.at("webhook").add("must name a connection of type 'http'");
        }
        if (!spec.email().isEmpty()) {
            checkEmail(spec.email(), catalog, problems.at("email"));
        }
    }

    private void checkTrigger(MonitorSpec spec, Problems problems) {
        if (spec.triggers() > 1) {
            problems.add("takes only one of status, expect and backlogAge");
        } else if (spec.triggers() == 0 && spec.pause()) {
            problems.at("pause").add("needs a trigger, such as 'status: ERROR'");
        } else if (spec.triggers() == 0 && spec.recipients().isEmpty()) {
            problems.add(
                    "needs a trigger (status, expect or backlogAge), or an email or webhook for the built-in alerts");
        }
        if (spec.backlogAge() != null && spec.publication() != null) {
            problems.at("backlogAge").add("is about subscriptions; a publication has no backlog");
        }
        Expect expect = spec.expect();
        if (expect == null) {
            return;
        }
        if (spec.subscription() != null) {
            problems.at("expect").add("is about publications; for a subscription, use backlogAge");
        }
        if (expect.by() != null) {
            expect.by().check(clock.instant(), problems.at("expect").at("by"));
        } else if (expect.within() == null) {
            problems.at("expect").add("needs within, by or both");
        }
    }

    private static void checkEmail(List<String> addresses, Catalog catalog, Problems problems) {
        if (addresses.size() > ADDRESSES_PER_MONITOR) {
            problems.add("is limited to " + ADDRESSES_PER_MONITOR + " addresses");
            return;
        }
        for (int i = 0; i < addresses.size(); i++) {
            if (!MailServer.isAddress(addresses.get(i))) {
                problems.at(i).add("must be one plain address, such as ops@example.com");
            }
        }
        if (catalog.all(MonitorSpec.class).stream()
                        .flatMap(each -> each.spec().email().stream())
                        .distinct()
                        .count()
                > ADDRESSES_PER_ACCOUNT) {
            problems.add("an account's monitors are limited to " + ADDRESSES_PER_ACCOUNT + " different addresses");
        }
        try {
            MailServer.from(Settings::find);
        } catch (Refusal unusable) {
            problems.add(unusable.getMessage());
        }
    }

    private static Stream<Reference> reference(Class<?> type, @Nullable String name, String key) {
        return name == null ? Stream.empty() : Stream.of(new Reference(type, name, key));
    }

    private Class<?> ownStatusType() {
        return sections.stream()
                .filter(section -> section.name().equals("statuses"))
                .findFirst()
                .orElseThrow()
                .specType();
    }
}
