package io.crossdock.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/**
 * The hub over REST, as one API key sees it. Threads may share it. A call that fails throws a {@link HubException}, or
 * an {@link java.io.UncheckedIOException} if its own data cannot be read.
 */
public final class HubClient implements Notifier, AutoCloseable {
    private static final Duration DEFAULT_RETRY = Duration.ofSeconds(30);

    private final Transport transport;

    public HubClient(URI url, String apiKey) {
        this(url, apiKey, DEFAULT_RETRY);
    }

    /** @param retryFor how long a call that is safe to repeat waits for a hub that is away */
    public HubClient(URI url, String apiKey, Duration retryFor) {
        transport = new Transport(url, apiKey, retryFor);
    }

    /** Stores the data, completes the publication and notifies its subscribers. */
    public Event publish(String publication, Data data) {
        return publish(publication, data, PublishOptions.NONE);
    }

    public Event publish(String publication, Data data, PublishOptions options) {
        return toEvent(call(Request.publish(publication, data, options)));
    }

    /** Opens a publication, which then takes parts until it is completed or failed. */
    public Event start(String publication) {
        return start(publication, PublishOptions.NONE);
    }

    public Event start(String publication, PublishOptions options) {
        return toEvent(call(Request.start(publication, options)));
    }

    /** Parts count from 1, without gaps. A number that is used again replaces that part. */
    public Part upload(Event publication, int part, Data data) {
        return Json.MAPPER.convertValue(call(Request.upload(publication.id(), part, data)), Part.class);
    }

    @Override
    public String send(Notification notification) {
        return call(Request.notification(notification, null)).path("DXEventId").asText();
    }

    public Event event(String id) {
        return toEvent(call(Request.get("events", id)));
    }

    /** Leases the subscription's next event. Unless it is acknowledged by its deadline, it is offered again. */
    public Optional<Event> pull(String subscription) {
        JsonNode leased = call(Request.post("subscriptions", subscription, "pull"));
        return leased.isMissingNode() ? Optional.empty() : Optional.of(toEvent(leased));
    }

    /** The event's records, to be closed by the caller. */
    public InputStream read(Event event, Format format) {
        return download(records(event, format)).stream();
    }

    public InputStream read(Event event, String table, Format format) {
        return download(records(event, format).query("table", table)).stream();
    }

    /** Any other call. An answer without content is a missing node. */
    public JsonNode call(Request request) {
        return transport.call(request);
    }

    public Download download(Request request) {
        return transport.download(request);
    }

    /** Waits for calls and downloads that are under way. */
    @Override
    public void close() {
        transport.close();
    }

    private static Request records(Event event, Format format) {
        return Request.get("events", event.id(), "records").accept(format.mediaType());
    }

    private static Event toEvent(JsonNode json) {
        return Json.MAPPER.convertValue(json, Event.class);
    }
}
