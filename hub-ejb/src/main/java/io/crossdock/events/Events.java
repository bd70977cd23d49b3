package io.crossdock.events;

import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hibernate.FlushMode;
import org.hibernate.Session;
import org.hibernate.query.NativeQuery;
import org.jspecify.annotations.Nullable;

/** Loads, creates and moves events. Whoever changes one must have loaded it with a lock. */
@ApplicationScoped
public class Events {
    /** Starts a statement with {@code tree}: the event that is the first argument, and all that descend from it. */
    public static final String WITH_TREE = """
            with recursive tree as (
                select id, type, status from event where id = ?
                union all select e.id, e.type, e.status from event e join tree on e.parent_id = tree.id)
            """;

    @Inject
    EntityManager entities;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    jakarta.enterprise.event.Event<StatusChanged> changes;

    public long nextId() {
        return sql.number("select nextval('event_id')");
    }

    public Event add(Event event, Step first) {
        entities.persist(event);
        changes.fire(new StatusChanged(event, first));
        return event;
    }

    public Event create(long id, EventType type, Event.Owner owner, Step first) {
        return add(new Event(id, type, owner, first, clock.instant()), first);
    }

    public void move(Event event, Step step) {
        boolean changed = event.status() != step.status() || !Objects.equals(event.statusName(), step.name());
        event.take(step, clock.instant());
        if (changed) {
            changes.fire(new StatusChanged(event, step));
        }
    }

    /** Adds to the history and keeps the status. */
    public void note(Event event, String by, String message) {
        move(event, new Step(event.status(), event.statusName(), by, message));
    }

    public Optional<Event> find(long id) {
        return Optional.ofNullable(entities.find(Event.class, id));
    }

    public Optional<Event> lock(long id) {
        return where("id = ? for no key update", id).stream().findFirst();
    }

    public Map<Long, Event> byIds(Collection<Long> ids) {
        return ids.isEmpty() ? Map.of() : index(where("id = any(?)", (Object) Sql.array(ids)));
    }

    /** @param clauses SQL from the condition on, such as {@code "parent_id = ? order by id"} */
    public List<Event> where(String clauses, Object... arguments) {
        return transactions.call(() -> {
            flush();
            NativeQuery<Event> query = entities.unwrap(Session.class)
                    .createNativeQuery("select * from event where " + clauses, Event.class)
                    .setHibernateFlushMode(FlushMode.MANUAL);
            for (int i = 0; i < arguments.length; i++) {
                query.setParameter(i + 1, arguments[i] instanceof Enum<?> constant ? constant.name() : arguments[i]);
            }
            return query.getResultList();
        });
    }

    /**
     * Stores released publications in one statement, where a flush would take one each while their topic is locked. They
     * must have been loaded, and take no further change.
     */
    public void storeReleased(List<Event> released) {
        if (released.size() < 2) {
            return;
        }
        List<Event.Completed> rows = released.stream().map(Event::completed).toList();
        Function<Function<Event.Completed, @Nullable String>, @Nullable String[]> column =
                value -> rows.stream().map(value).toArray(String[]::new);
        sql.update(
                """
                update event e set (position, updated_at, deadline, status, status_name, manifest, counts, attributes, history)
                    = (g.position, ?, null, g.status, g.status_name, g.manifest, g.counts, g.attributes, g.history)
                from unnest(?::bigint[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[])
                    as g (id, position, status, status_name, manifest, counts, attributes, history)
                where e.id = g.id and e.id = any(?)""",
                clock.instant(),
                released.stream().mapToLong(Event::id).toArray(),
                released.stream().mapToLong(Event::position).toArray(),
                column.apply(Event.Completed::status),
                column.apply(Event.Completed::statusName),
                column.apply(Event.Completed::manifest),
                column.apply(Event.Completed::counts),
                column.apply(Event.Completed::attributes),
                column.apply(Event.Completed::history),
                released.stream().mapToLong(Event::id).toArray());
        released.forEach(entities::detach);
    }

    /** Lets plain SQL see what was changed. */
    public void flush() {
        entities.flush();
    }

    static Map<Long, Event> index(List<Event> events) {
        return events.stream().collect(Collectors.toMap(Event::id, event -> event));
    }
}
