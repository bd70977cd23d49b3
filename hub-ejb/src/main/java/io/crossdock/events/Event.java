package io.crossdock.events;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.TraceContext;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that happened to a publication or a delivery. Its status changes only through {@link Events#move}. */
@Entity
public class Event {
    /**
     * Where an event belongs.
     *
     * @param definitionId its publication or subscription
     */
    public record Owner(long accountId, long definitionId, long topicId) {
        /** For an event of no publication, subscription or topic. Its attribute {@code name} says what it is about. */
        public static Owner account(long accountId) {
            return new Owner(accountId, -accountId, 0);
        }
    }

    @Id
    private long id;

    @Column(name = "account_id", updatable = false)
    private long accountId;

    @Column(name = "definition_id", updatable = false)
    private long definitionId;

    @Column(name = "topic_id", updatable = false)
    private long topicId;

    @Column(name = "parent_id", updatable = false)
    private @Nullable Long parentId;

    @Column(name = "source_id", updatable = false)
    private @Nullable Long sourceId;

    @Column(name = "batch_id")
    private @Nullable Long batchId;

    private @Nullable Long position;

    @Column(name = "created_at", updatable = false)
    private Instant createdAt;

    @Column(name = "updated_at")
    private Instant updatedAt;

    private @Nullable Instant deadline;
    private int attempt;

    @Column(updatable = false)
    private boolean repeated;

    private boolean approved;
    private boolean purged;

    @Enumerated(EnumType.STRING)
    @Column(updatable = false)
    private EventType type;

    @Enumerated(EnumType.STRING)
    private Status status;

    @Column(name = "status_name")
    private @Nullable String statusName;

    @Enumerated(EnumType.STRING)
    private @Nullable Purpose purpose;

    private @Nullable String exchange;

    @Column(name = "idempotency_key")
    private @Nullable String idempotencyKey;

    private @Nullable String digest;
    private @Nullable String manifest;
    private @Nullable String counts;
    private @Nullable String attributes;
    private String history;

    protected Event() {}

    public Event(long id, EventType type, Owner owner, Step first, Instant now) {
        this.id = id;
        this.type = type;
        this.accountId = owner.accountId();
        this.definitionId = owner.definitionId();
        this.topicId = owner.topicId();
        this.status = first.status();
        this.statusName = first.name();
        this.createdAt = now;
        this.updatedAt = now;
        this.history = History.line(first, now);
    }

    public Event child(long childId, EventType childType, Step first, Instant now) {
        Event child = new Event(childId, childType, owner(), first, now);
        child.parentId = id;
        return child;
    }

    /** Before the event is added. */
    public void descendFrom(long parent) {
        parentId = parent;
    }

    /** Whether it belongs to a publication or subscription, and not just to its account. */
    public boolean hasDefinition() {
        return definitionId > 0;
    }

    /** A child that delivers this event's records again, as they are at a position. */
    public Event repetition(long childId, long asOf, Step first, Instant now) {
        Event child = child(childId, type, first, now);
        child.sourceId = sourceId;
        child.position = asOf;
        child.repeated = true;
        child.purpose = purpose;
        return child;
    }

    /** By hand, an event only ends in one of these statuses, or has its status renamed. */
    public void requireManualStep(Step step, Set<Status> endings) {
        boolean renames = step.status() == status && !Objects.equals(step.name(), statusName);
        if (!renames && (step.status() == status || !endings.contains(step.status()))) {
            throw Refusal.conflict(
                    "Event " + id + " is " + status + " and cannot be set to " + step.status() + " by hand");
        }
    }

    void take(Step step, Instant now) {
        if (!Transitions.allow(type, status, step.status())) {
            throw Refusal.conflict("Event " + id + " is " + status + " and cannot become " + step.status());
        }
        if (step.status() != status) {
            deadline = null;
        }
        status = step.status();
        statusName = step.name();
        updatedAt = now;
        history += History.line(step, now);
    }

    public long id() {
        return id;
    }

    public Owner owner() {
        return new Owner(accountId, definitionId, topicId);
    }

    public long accountId() {
        return accountId;
    }

    public long definitionId() {
        return definitionId;
    }

    public long topicId() {
        return topicId;
    }

    public EventType type() {
        return type;
    }

    public Status status() {
        return status;
    }

    public @Nullable String statusName() {
        return statusName;
    }

    public @Nullable Long parentId() {
        return parentId;
    }

    /** The publication event whose data this delivers; null for a delivery of the topic's state. */
    public @Nullable Long sourceId() {
        return sourceId;
    }

    public Instant createdAt() {
        return createdAt;
    }

    public Instant updatedAt() {
        return updatedAt;
    }

    public List<History.Entry> history() {
        return History.parse(history);
    }

    /** The text columns that completing and releasing a publication changes. */
    record Completed(
            String status,
            @Nullable String statusName,
            @Nullable String manifest,
            @Nullable String counts,
            @Nullable String attributes,
            String history) {}

    Completed completed() {
        return new Completed(status.name(), statusName, manifest, counts, attributes, history);
    }

    public Purpose purpose() {
        return requireNonNullElse(purpose, Purpose.PUBLICATION);
    }

    public void serve(Purpose why) {
        purpose = why;
    }

    public @Nullable JsonNode exchange() {
        return exchange == null ? null : Json.read(exchange, JsonNode.class);
    }

    public void keepExchange(Record failed) {
        exchange = Json.write(failed);
    }

    public boolean isRepeated() {
        return repeated;
    }

    /** Whether it has a place in its topic's order, which a publication gets when subscribers are notified. */
    public boolean hasPosition() {
        return position != null;
    }

    public long position() {
        return requireNonNull(position);
    }

    public void placeAt(long topicPosition) {
        position = topicPosition;
    }

    public @Nullable Long batchId() {
        return batchId;
    }

    public void joinBatch(@Nullable Long leadId) {
        batchId = leadId;
    }

    public int attempt() {
        return attempt;
    }

    public void countAttempt() {
        attempt++;
    }

    public @Nullable Instant deadline() {
        return deadline;
    }

    /** Holds until the status changes. */
    public void expireAt(Instant time) {
        deadline = time;
    }

    public boolean isApproved() {
        return approved;
    }

    public void approve() {
        approved = true;
    }

    public boolean isPurged() {
        return purged;
    }

    public void markPurged() {
        purged = true;
    }

    public @Nullable String digest() {
        return digest;
    }

    public void identifyBy(String key, String contentDigest) {
        idempotencyKey = key;
        digest = contentDigest;
    }

    /** Whether a publication is sealed with data, and so is more than a signal. */
    public boolean hasData() {
        return manifest != null;
    }

    public <T> T manifest(Class<T> form) {
        return Json.read(requireNonNull(manifest), form);
    }

    public void seal(Record sealed) {
        manifest = Json.write(sealed);
    }

    public <T> Optional<T> counts(Class<T> form) {
        return Optional.ofNullable(counts).map(stored -> Json.read(stored, form));
    }

    public void count(Record tally) {
        counts = Json.write(tally);
    }

    public ObjectNode attributes() {
        return attributes == null ? Json.MAPPER.createObjectNode() : Json.read(attributes, ObjectNode.class);
    }

    public void addAttributes(ObjectNode more) {
        if (!more.isEmpty()) {
            attributes = TraceContext.overlay(attributes(), more).toString();
        }
    }
}
