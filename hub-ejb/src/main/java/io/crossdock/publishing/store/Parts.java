package io.crossdock.publishing.store;

import io.crossdock.catalog.Topic;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The life of a part: staged, filled with chunks, then attached to its event under that event's lock. */
@ApplicationScoped
public class Parts {
    public record Staged(long id, long topicId, int schemaVersion, int number) {}

    /** @param part null while it is being uploaded, or if its upload broke off */
    public record Slot(int number, @Nullable Part part) {}

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** @param eventId null if the event does not exist yet */
    public Staged stage(Topic topic, @Nullable Long eventId, int number) {
        long id = sql.number(
                "insert into part (account_id, topic_id, event_id, number, touched_at) values (?, ?, ?::bigint, ?, ?) returning id",
                topic.accountId(),
                topic.id(),
                eventId,
                number,
                clock.instant());
        return new Staged(id, topic.id(), topic.schema().version(), number);
    }

    /** Replaces the uploads of the same number that began earlier. */
    public void attach(long eventId, Part part) {
        sql.update("delete from part where event_id = ? and number = ? and id < ?", eventId, part.number(), part.id());
        append(eventId, part);
    }

    /** Attaches a part beside any others. */
    public void append(long eventId, Part part) {
        if (0
                == sql.update(
                        "update part set event_id = ?, summary = ?, touched_at = ? where id = ?",
                        eventId,
                        Json.write(part),
                        clock.instant(),
                        part.id())) {
            throw withdrawn();
        }
    }

    public void dropUnattached(long partId) {
        sql.update("delete from part where id = ? and summary is null", partId);
    }

    /** Each event's parts in order; an event without any has no entry. */
    public Map<Long, List<Slot>> of(Collection<Long> eventIds) {
        record Owned(long eventId, Slot slot) {}
        return sql
                .list(
                        "select event_id, number, summary from part where event_id = any(?) order by number, id",
                        row -> new Owned(
                                row.getLong(1),
                                new Slot(
                                        row.getInt(2),
                                        row.getString(3) == null ? null : Json.read(row.getString(3), Part.class))),
                        (Object) Sql.array(eventIds))
                .stream()
                .collect(Collectors.groupingBy(Owned::eventId, Collectors.mapping(Owned::slot, Collectors.toList())));
    }

    public List<Slot> of(long eventId) {
        return of(List.of(eventId)).getOrDefault(eventId, List.of());
    }

    /** What has been attached so far. */
    public Manifest attached(long eventId) {
        return new Manifest(
                of(eventId).stream().map(Slot::part).filter(Objects::nonNull).toList());
    }

    public void drop(long partId) {
        sql.update("delete from part where id = ?", partId);
    }

    /** One that has an event is only dropped under that event's lock, lest a notification pass over its place. */
    public void dropIfEventless(long partId) {
        sql.update("delete from part where id = ? and event_id is null", partId);
    }

    /** Whether a later upload of the same number is attached. */
    public boolean isReplaced(long eventId, Staged part) {
        return sql.exists(
                "select from part where event_id = ? and number = ? and id > ? and summary is not null",
                eventId,
                part.number(),
                part.id());
    }

    public void dropAllOf(long eventId) {
        sql.update("delete from part where event_id = ?", eventId);
    }

    /** Of a refused part, only the list of invalid rows is worth its space. */
    public void dropRecords(long partId) {
        sql.update("delete from chunk where part_id = ? and table_name <> ?", partId, InvalidRows.TABLE.name());
        sql.update("delete from key_index where part_id = ? and table_name <> ?", partId, InvalidRows.TABLE.name());
    }

    public static Rejection withdrawn() {
        return new Rejection(
                ErrorCode.CONTRADICTION, "This upload was replaced by a later one, or its publication has ended");
    }
}
