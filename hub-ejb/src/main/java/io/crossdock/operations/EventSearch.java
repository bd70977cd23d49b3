package io.crossdock.operations;

import static java.util.Objects.requireNonNullElse;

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
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the events that a caller may see. */
@ApplicationScoped
class EventSearch {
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
                        : wanted.stream().map(Step::status))
                .map(Status::name)
                .distinct()
                .toArray(String[]::new);
        String[] names = wanted.stream()
                .map(step -> requireNonNullElse(step.name(), step.status().name()))
                .toArray(String[]::new);
        List<Event> found = events.where(
                """
                id = any(array(
                    select newest.id from unnest(cast(?1 as bigint[])) as d (id), unnest(cast(?2 as text[])) as s (name),
                    lateral (select e.id from event e
                             where e.definition_id = d.id and e.status = s.name and e.id < ?3
                               and (?4 = 0 or e.topic_id = ?4) and (?5 = '' or e.type = ?5)
                               and (cardinality(cast(?6 as text[])) = 0 or s.name = any(?6) or e.status_name = any(?6))
                             order by e.id desc limit ?7) newest
                    order by newest.id desc limit ?7))
                order by id desc""",
                definitions(catalog, caller, filter, type),
                statuses,
                paging.before(),
                topicId,
                type,
                names,
                paging.fetchSize());
        return paging.page(found, Event::id);
    }

    private static long[] definitions(Catalog catalog, Caller caller, EventFilter filter, String type) {
        boolean publications =
                filter.subscription() == null && (type.isEmpty() || type.equals(EventType.PUBLICATION.name()));
        boolean subscriptions = filter.publication() == null && !type.equals(EventType.PUBLICATION.name());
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
