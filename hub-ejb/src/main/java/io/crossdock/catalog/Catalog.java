package io.crossdock.catalog;

import static java.util.Objects.requireNonNull;

import io.crossdock.accounts.Caller;
import io.crossdock.plans.Transfer;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** One account's definitions at one moment. It never changes. */
public final class Catalog {
    private final long accountId;
    private final String account;
    private final Map<Class<?>, Map<String, Defined<?>>> byName = new HashMap<>();
    private final Map<Long, Defined<?>> byId = new HashMap<>();
    private final Map<Long, Defined<?>> removed = new HashMap<>();
    private final Map<Long, Topic> topics = new HashMap<>();
    private final Map<String, List<Defined<SubscriptionSpec>>> subscriptionsByTopic = new HashMap<>();

    /** Compiled plans by subscription id, made when they are first needed. */
    final Map<Long, List<Transfer>> transfers = new ConcurrentHashMap<>();

    Catalog(long accountId, String account, List<Definition> rows, Sections sections) {
        this.accountId = accountId;
        this.account = account;
        for (Definition row : rows) {
            Class<?> type = sections.named(row.section).orElseThrow().specType();
            Defined<?> defined = new Defined<>(row.id, row.name, Json.read(row.body, type));
            if (row.removed) {
                removed.put(row.id, defined);
                continue;
            }
            byId.put(row.id, defined);
            byName.computeIfAbsent(type, any -> new LinkedHashMap<>()).put(row.name, defined);
            if (defined.spec() instanceof TopicSpec topic && row.schema != null) {
                topics.put(
                        row.id,
                        new Topic(
                                accountId,
                                new Defined<>(row.id, row.name, topic),
                                Json.read(row.schema, Schema.class)));
            }
        }
        for (Defined<SubscriptionSpec> subscription : all(SubscriptionSpec.class)) {
            subscription
                    .spec()
                    .topicNames()
                    .forEach(topic -> subscriptionsByTopic
                            .computeIfAbsent(topic, any -> new ArrayList<>())
                            .add(subscription));
        }
    }

    public long accountId() {
        return accountId;
    }

    /** The account's key. */
    public String account() {
        return account;
    }

    public <S> List<Defined<S>> all(Class<S> type) {
        return byName.getOrDefault(type, Map.of()).values().stream()
                .map(defined -> typed(defined, type))
                .toList();
    }

    public <S> Optional<Defined<S>> find(Class<S> type, String name) {
        return Optional.ofNullable(byName.getOrDefault(type, Map.of()).get(name))
                .map(defined -> typed(defined, type));
    }

    public <S> Optional<Defined<S>> find(Class<S> type, long id) {
        return Optional.ofNullable(byId.get(id))
                .filter(defined -> type.isInstance(defined.spec()))
                .map(defined -> typed(defined, type));
    }

    /** Those of a type that exist or once did, since events outlive their definitions. */
    public <S> List<Defined<S>> everDefined(Class<S> type) {
        return Stream.concat(byId.values().stream(), removed.values().stream())
                .filter(defined -> type.isInstance(defined.spec()))
                .map(defined -> typed(defined, type))
                .toList();
    }

    /** Also knows removed definitions. */
    public String nameOf(long id) {
        return everDefined(id).name();
    }

    /** Whether the caller may see the events of this publication or subscription, or else of the account itself. */
    public boolean isVisible(long id, Caller caller) {
        if (id < 0) {
            return caller.application() == null;
        }
        return everDefined(id).spec() instanceof OfApplication owned && caller.actsFor(owned.application());
    }

    /** A publication or subscription by the name that a caller gave. */
    public <S extends OfApplication> Defined<S> visible(Class<S> type, String name, Caller caller) {
        return find(type, name)
                .filter(defined -> caller.actsFor(defined.spec().application()))
                .orElseThrow(
                        () -> Refusal.notFound(type == PublicationSpec.class ? "publication" : "subscription", name));
    }

    public Topic topic(String name) {
        return topic(find(TopicSpec.class, name)
                .orElseThrow(() -> Refusal.notFound("topic", name))
                .id());
    }

    public Topic topic(long id) {
        return Optional.ofNullable(topics.get(id))
                .orElseThrow(() -> Refusal.conflict("The topic '" + nameOf(id) + "' was removed"));
    }

    public boolean isFullTopic(long id) {
        return topics.containsKey(id) && topic(id).isFull();
    }

    public List<Defined<SubscriptionSpec>> subscriptionsOf(Topic topic) {
        return Collections.unmodifiableList(subscriptionsByTopic.getOrDefault(topic.name(), List.of()));
    }

    private Defined<?> everDefined(long id) {
        return requireNonNull(byId.getOrDefault(id, removed.get(id)));
    }

    private static <S> Defined<S> typed(Defined<?> defined, Class<S> type) {
        return new Defined<>(defined.id(), defined.name(), type.cast(defined.spec()));
    }
}
