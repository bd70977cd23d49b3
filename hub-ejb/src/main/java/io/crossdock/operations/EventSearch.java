package io.crossdock.operations;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.OfApplication;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.events.StatusNames;
import io.crossdock.events.Step;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the events that a caller may see. */
@ApplicationScoped
class EventSearch {
    private static final Set<String> REPORTS = Set.of(EventType.POST_PROCESS.name(), EventType.WAIT_TIMEOUT.name());

    /** The condition of the index event_rare. */
    private static final String RARE = "(e.definition_id < 0 or e.type in ('POST_PROCESS', 'WAIT_TIMEOUT'))";

    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    StatusNames statusNames;

    Event one(Caller caller, String id) {
        caller.require(Permission.READ);
        return Texts.asId(id)
                .flatMap(events::find)
                .filter(event -> event.accountId() == caller.accountId()
                        && catalogs.latest(caller.accountId()).isVisible(event.definitionId(), caller))
                .orElseThrow(() -> Refusal.notFound("event", id));
    }

    /** Merges the newest of each definition and status, so its time does not depend on how many events are stored. */
    Page<Event> newest(Caller caller, EventFilter filter, Paging paging) {
        caller.require(Permission.READ);
        Catalog catalog = catalogs.of(caller);
        long topicId =
                filter.topic() == null ? 0 : catalog.topic(filter.topic()).id();
        String type = filter.type() == null
                ? ""
                : Documents.bind(TextNode.valueOf(filter.type()), EventType.class)
                        .name();
        List<Step> wanted = filter.status().stream()
                .map(name -> statusNames.step(caller, name, null))
                .toList();
        String[] statuses = (wanted.isEmpty()
                        ? Stream.of(Status.values())
                        : wanted.stream().filter(step -> step.name() == null).map(Step::status))
                .map(Status::name)
                .distinct()
                .toArray(String[]::new);
        String[] names = wanted.stream()
                .map(Step::name)
                .filter(Objects::nonNull)
                .distinct()
                .toArray(String[]::new);
        long[] definitions = definitions(catalog, caller, filter, type);
        Map<Boolean, List<Long>> byRarity = LongStream.of(definitions)
                .boxed()
                .collect(Collectors.partitioningBy(id -> !type.isEmpty() && (id < 0 || REPORTS.contains(type))));
        List<Event> found = events.where(
                "id = any(array(%s union %s union %s order by id desc limit ?4)) order by id desc"
                        .formatted(
                                probes("?5", "?7", "e.status = s.name and (?3 = '' or e.type = ?3)"),
                                probes("?6", "?7", "e.status = s.name and e.type = ?3 and " + RARE),
                                probes("?8", "?9", "e.status_name = s.name and (?3 = '' or e.type = ?3)")),
                paging.before(),
                topicId,
                type,
                paging.fetchSize(),
                Sql.array(requireNonNull(byRarity.get(false))),
                Sql.array(requireNonNull(byRarity.get(true))),
                statuses,
                definitions,
                names);
        return paging.page(found, Event::id);
    }

    /** The newest ids of each of some definitions under each of some names. */
    private static String probes(String definitions, String names, String condition) {
        return """
                select newest.id from unnest(cast(%s as bigint[])) as d (id), unnest(cast(%s as text[])) as s (name),
                lateral (select e.id from event e where e.definition_id = d.id and e.id < ?1 and (?2 = 0 or e.topic_id = ?2) and %s
                         order by e.id desc limit ?4) newest""".formatted(definitions, names, condition);
    }

    private static long[] definitions(Catalog catalog, Caller caller, EventFilter filter, String type) {
        boolean publications =
                filter.subscription() == null && (type.isEmpty() || type.equals(EventType.PUBLICATION.name()));
        boolean subscriptions = filter.publication() == null
                && (type.isEmpty() || type.equals(EventType.SUBSCRIPTION.name()) || REPORTS.contains(type));
        boolean ofAccount = caller.application() == null
                && filter.topic() == null
                && filter.publication() == null
                && filter.subscription() == null;
        LongStream defining = Stream.concat(
                        publications
                                ? named(catalog, caller, PublicationSpec.class, filter.publication())
                                : Stream.empty(),
                        subscriptions
                                ? named(catalog, caller, SubscriptionSpec.class, filter.subscription())
                                : Stream.empty())
                .filter(defined -> caller.actsFor(defined.spec().application()))
                .filter(defined ->
                        filter.topic() == null || defined.spec().topicNames().contains(filter.topic()))
                .mapToLong(Defined::id);
        return LongStream.concat(
                        defining,
                        ofAccount
                                ? LongStream.of(
                                        Event.Owner.account(caller.accountId()).definitionId())
                                : LongStream.empty())
                .toArray();
    }

    private static <S extends OfApplication> Stream<Defined<? extends OfApplication>> named(
            Catalog catalog, Caller caller, Class<S> type, @Nullable String name) {
        return name == null
                ? catalog.everDefined(type).stream().map(defined -> defined)
                : Stream.of(catalog.visible(type, name, caller));
    }
}
