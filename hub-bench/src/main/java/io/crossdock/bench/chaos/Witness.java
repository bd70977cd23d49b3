package io.crossdock.bench.chaos;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Gathers the evidence once all faults have ended. */
record Witness(Front hub, Front stranger, Subscribers subscribers) {
    private static final int PROBES = 20;

    /** Waits as long as anything moves, and returns what then has yet to end. */
    List<String> awaitRest(List<Publisher> publishers) throws IOException, InterruptedException {
        List<String> open = List.of();
        for (long since = System.nanoTime(); System.nanoTime() - since < Trial.PATIENCE.toNanos(); Thread.sleep(500)) {
            List<String> now = open(publishers);
            if (now.isEmpty()) {
                return now;
            } else if (!now.equals(open)) {
                open = now;
                since = System.nanoTime();
            }
        }
        return open;
    }

    Evidence.Feed feed(Publisher publisher) throws Exception {
        String topic = publisher.topic;
        return new Evidence.Feed(
                topic,
                publisher.way != Publisher.Way.NOTIFICATION,
                List.copyOf(publisher.told),
                hub.all("/topics/" + topic + "/publications?").stream()
                        .map(event -> new Evidence.Release(
                                event.requiredAt("/attributes/serial").asInt(),
                                event.path("id").asText()))
                        .toList(),
                children(topic + "-table"),
                children(topic + "-web"),
                subscribers.rows(topic),
                subscribers.calls(topic));
    }

    Evidence.Snapshots snapshots(Publisher publisher) throws Exception {
        int last = publisher.told.stream()
                .mapToInt(Evidence.Told::serial)
                .filter(serial -> !Publisher.isEmptySnapshot(serial))
                .max()
                .orElse(-1);
        return new Evidence.Snapshots(Publisher.SNAPSHOT_SIZE, last, subscribers.rows(publisher.topic));
    }

    /** The stranger has topics of the same names, to which nobody has published. */
    List<String> seenByStranger(Publisher publisher) throws IOException, InterruptedException {
        List<String> seen = new ArrayList<>(stranger.all("/events?").stream()
                .map(event -> "it has event " + event.path("id"))
                .toList());
        for (Evidence.Told told : Iterables.limit(publisher.told, PROBES)) {
            try {
                seen.add("it reads " + stranger.get("/events/" + told.eventId() + "/records"));
            } catch (Front.Refused asItShould) {
                // There is no such event for that account.
            }
        }
        return seen;
    }

    private List<String> open(List<Publisher> publishers) throws IOException, InterruptedException {
        List<String> open = new ArrayList<>();
        for (Publisher publisher : publishers) {
            JsonNode newest = hub.get("/events?limit=1&type=SUBSCRIPTION&topic=" + publisher.topic)
                    .at("/items/0/position");
            if (newest.asLong() < publisher.told.size()) {
                open.add(publisher.topic + " is at position " + newest.asLong() + " of " + publisher.told.size());
            }
        }
        for (JsonNode subscription : hub.all("/subscriptions?")) {
            if (subscription.path("pending").asLong() > 0) {
                open.add(subscription.path("name").asText() + " has " + subscription.path("pending") + " pending");
            }
        }
        return open;
    }

    /** Retries of refused records are events too, but nobody's children. */
    private List<Evidence.Child> children(String subscription) throws IOException, InterruptedException {
        return hub.all("/events?subscription=" + subscription + "&").stream()
                .filter(event -> event.hasNonNull("parentId"))
                .map(event -> new Evidence.Child(
                        event.path("parentId").asText(),
                        event.path("status").asText(),
                        event.at("/counts/inserted").asLong(),
                        event.at("/counts/failed").asLong()))
                .toList();
    }
}
