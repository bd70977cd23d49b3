package io.crossdock.operations;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.delivery.traces.DeliveryCounts;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Sql;
import io.crossdock.platform.TraceContext;
import io.crossdock.publishing.store.Manifest;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows events. */
@ApplicationScoped
public class EventViews {
    @Inject
    EventSearch search;

    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    Sql sql;

    public EventView get(Caller caller, String id) {
        Event event = search.one(caller, id);
        List<Event> children = events.where("parent_id = ? order by id", event.id());
        Viewer viewer = new Viewer(
                caller, Stream.concat(Stream.of(event), children.stream()).toList());
        return viewer.view(
                event,
                children.stream()
                        .filter(child -> viewer.catalog.isVisible(child.definitionId(), caller))
                        .map(child -> viewer.view(child, null))
                        .toList());
    }

    public EventView get(Caller caller, long id) {
        return get(caller, Long.toString(id));
    }

    public Page<EventView> list(Caller caller, EventFilter filter, Paging paging) {
        return search.newest(caller, filter, paging).map(page -> views(caller, page));
    }

    /** A topic's released publications, in position order. */
    public Page<EventView> released(Caller caller, String topic, Paging paging) {
        caller.require(Permission.INSPECT);
        List<Event> found = events.where(
                "type = 'PUBLICATION' and topic_id = ? and position > ? order by position limit ?",
                catalogs.of(caller).topic(topic).id(),
                paging.after(),
                paging.fetchSize());
        return paging.page(found, Event::position).map(page -> views(caller, page));
    }

    List<EventView> views(Caller caller, List<Event> page) {
        Viewer viewer = new Viewer(caller, page);
        return page.stream().map(event -> viewer.view(event, null)).toList();
    }

    /** What several views need, fetched once. */
    private final class Viewer {
        final Catalog catalog;
        final Map<Long, Event> sources = new HashMap<>();
        final Map<Long, Consumption> consumption = new HashMap<>();

        Viewer(Caller caller, List<Event> shown) {
            catalog = catalogs.latest(caller.accountId());
            shown.forEach(event -> sources.put(event.id(), event));
            sources.putAll(events.byIds(shown.stream()
                    .map(Event::sourceId)
                    .filter(id -> id != null && !sources.containsKey(id))
                    .distinct()
                    .toList()));
            long[] released = shown.stream()
                    .filter(event -> event.type() == EventType.PUBLICATION && event.hasPosition())
                    .mapToLong(Event::id)
                    .toArray();
            if (released.length > 0) {
                sql.list(
                                """
                        with recursive delivery as (
                            select id, source_id, status from event where parent_id = any(?) and type <> 'EXECUTION'
                            union all select e.id, e.source_id, e.status from event e join delivery d on e.parent_id = d.id
                            where d.status = 'REPROCESSED' and e.repeated)
                        select distinct source_id, status from delivery""",
                                row -> Map.entry(row.getLong(1), Consumption.of(Status.valueOf(row.getString(2)))),
                                (Object) released)
                        .forEach(entry -> consumption.merge(entry.getKey(), entry.getValue(), Consumption::and));
            }
        }

        EventView view(Event event, @Nullable List<EventView> children) {
            boolean isPublication = event.type() == EventType.PUBLICATION;
            Optional<Event> publication = isPublication
                    ? Optional.of(event)
                    : Optional.ofNullable(event.sourceId()).map(sources::get);
            ObjectNode attributes =
                    TraceContext.overlay(publication.orElse(event).attributes(), event.attributes());
            return new EventView(
                    Long.toString(event.id()),
                    event.type(),
                    event.type() == EventType.SUBSCRIPTION ? event.purpose() : null,
                    event.status(),
                    event.statusName(),
                    text(event.parentId()),
                    text(event.batchId()),
                    event.hasDefinition() ? catalog.nameOf(event.topicId()) : null,
                    publication
                            .filter(Event::hasDefinition)
                            .map(found -> catalog.nameOf(found.definitionId()))
                            .orElse(null),
                    isPublication || !event.hasDefinition() ? null : catalog.nameOf(event.definitionId()),
                    event.hasDefinition() ? null : attributes.path("name").asText(),
                    event.hasPosition() ? event.position() : null,
                    event.attempt(),
                    event.createdAt(),
                    event.updatedAt(),
                    event.deadline(),
                    counts(event),
                    attributes,
                    event.hasData() ? event.manifest(Manifest.class).ignoredColumns() : List.of(),
                    publication.filter(Event::isPurged).isPresent(),
                    children == null ? null : event.exchange(),
                    event.history(),
                    children,
                    isPublication ? consumption.getOrDefault(event.id(), Consumption.NONE) : null);
        }

        private static Record counts(Event event) {
            return switch (event.type()) {
                case PUBLICATION -> event.counts(Manifest.Counts.class).orElse(Manifest.Counts.NONE);
                case COLLECTION -> event.counts(CollectionCounts.class).orElse(CollectionCounts.NONE);
                default -> event.counts(DeliveryCounts.class).orElse(DeliveryCounts.NONE);
            };
        }

        private static @Nullable String text(@Nullable Long id) {
            return id == null ? null : id.toString();
        }
    }
}
