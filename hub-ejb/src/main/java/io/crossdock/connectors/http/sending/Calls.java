package io.crossdock.connectors.http.sending;

import static com.google.common.base.Strings.nullToEmpty;
import static java.util.Objects.requireNonNullElse;

import com.dynatrace.hash4j.hashing.HashStream128;
import com.dynatrace.hash4j.hashing.HashValue128;
import com.dynatrace.hash4j.hashing.Hashing;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Receipt.Result;
import io.crossdock.connectors.Request;
import io.crossdock.connectors.Response;
import io.crossdock.connectors.Signal;
import io.crossdock.connectors.http.client.Call;
import io.crossdock.connectors.http.client.Urls;
import io.crossdock.connectors.http.client.WebService;
import io.crossdock.connectors.http.replies.ReplyReader;
import io.crossdock.connectors.http.requests.Route;
import io.crossdock.connectors.http.sending.Step.Parcel;
import io.crossdock.platform.Json;
import io.crossdock.platform.TraceContext;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** Makes the calls of a delivery, with the headers that say where they come from. */
final class Calls {
    /** Many servers refuse a request whose headers pass 8 KB. */
    private static final int LONGEST_ATTRIBUTES = 4_096;

    private final WebService service;
    private final Delivery delivery;
    private final Map<String, String> common = new LinkedHashMap<>();

    Calls(WebService service, Delivery delivery) {
        this.service = service;
        this.delivery = delivery;
        common.put("Crossdock-Subscription", delivery.subscription());
        common.put("Crossdock-Event", delivery.eventId());
        common.put("Crossdock-Position", Long.toString(delivery.position()));
        common.putAll(TraceContext.in(delivery.attributes()));
        String attributes = inAscii(delivery.attributes());
        if (attributes.length() <= LONGEST_ATTRIBUTES) {
            common.put("Crossdock-Attributes", attributes);
        } else {
            common.put("Crossdock-Attributes-Omitted", "too long; read them from the event");
        }
    }

    /** It goes where the topic's first plan sends its records, unless each of them has a URL of its own. */
    Call signal() {
        Request request = delivery.plans().stream()
                .filter(plan -> plan.topic() == null || plan.topic().equals(delivery.topic()))
                .findFirst()
                .map(Plan::request)
                .filter(first -> !nullToEmpty(first.path()).contains("{"))
                .orElse(Request.DEFAULT);
        byte[] body = Signal.of(delivery).toJson();
        Map<String, String> headers = new LinkedHashMap<>(common);
        headers.putAll(
                Maps.filterValues(requireNonNullElse(request.headers(), Map.of()), value -> !value.contains("{")));
        headers.put("Content-Type", "application/cloudevents+json");
        headers.put("Crossdock-Topic", delivery.topic());
        headers.put(Call.IDEMPOTENCY_KEY, idempotencyKey(List.of("signal"), body));
        String method = requireNonNullElse(request.method(), "POST").toUpperCase(Locale.ROOT);
        return new Call(method, service.url(request.path()), headers, body, Call.EXCERPT_BYTES);
    }

    Call batch(Layout layout, List<Parcel> batch) {
        Parcel first = batch.get(0);
        Route route = first.route();
        Map<String, String> headers = new LinkedHashMap<>(common);
        headers.put("Crossdock-Topic", layout.topic());
        headers.put("Crossdock-Table", Urls.encode(layout.shape().source().name()));
        if (route.reader() != null) {
            headers.put(
                    "Accept",
                    route.replyFormat() == Response.Format.XML ? "application/xml, text/xml" : "application/json");
        }
        byte[] body = {};
        if (route.body() != null) {
            body = route.body().join(Lists.transform(batch, Parcel::content));
            headers.put("Content-Type", route.body().mediaType());
        }
        headers.putAll(first.address().headers());
        if (route.purpose() != Route.Purpose.LOOKUP) {
            String plan = requireNonNullElse(layout.plan().name(), layout.plan().table());
            String place = (first.success() == Result.REMOVED ? "removal " : "write ")
                    + first.change().place();
            String address = route.method() + " " + first.address().path() + " "
                    + first.address().headers();
            // Source keys tell apart records that are mapped to the same content.
            headers.put(
                    Call.IDEMPOTENCY_KEY,
                    idempotencyKey(
                            List.of(
                                    layout.topic(),
                                    plan,
                                    place,
                                    Json.write(first.item().key()),
                                    address),
                            body));
        }
        int limit = route.reader() == null ? Call.EXCERPT_BYTES : ReplyReader.LARGEST_REPLY;
        return new Call(route.method(), service.url(first.address().path()), headers, body, limit);
    }

    /** Covers the body too: if the plan is edited between attempts, the same place holds another batch. */
    private String idempotencyKey(List<String> batch, byte[] body) {
        HashStream128 stream =
                Hashing.xxh3_128().hashStream().putUUID(delivery.subscriber()).putLong(delivery.sequence());
        batch.forEach(stream::putString);
        HashValue128 hash = stream.putByteArray(body).get();
        // Some services take only well-formed UUIDs.
        return UUID.nameUUIDFromBytes(hash.toByteArray()).toString();
    }

    private static String inAscii(JsonNode attributes) {
        try {
            return Json.MAPPER
                    .writer()
                    .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .writeValueAsString(attributes)
                    .replace("\u007f", "\\u007F");
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
