package io.crossdock.bench.workloads;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.peer.NotifyRoute;
import io.crossdock.bench.rig.Await;
import io.crossdock.bench.rig.Peer;
import io.crossdock.bench.rig.Rig;
import io.crossdock.bench.rig.WebService;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.activemq.artemis.core.server.Queue;

/** Queued notifications, each of which completes a publication and creates ten pending children. */
final class Notify implements Workload {
    private static final int SUBSCRIPTIONS = 10;
    private static final int PAGE = 1_000;
    private static final Duration LOOK_AT_BROKER = Duration.ofMillis(5);
    private static final Duration ASK_HUB = Duration.ofMillis(15);

    @Override
    public String name() {
        return "notify";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        int count = effort.scaled(20_000);
        Side hub = hubSide(rig, count);
        Side peer = new Side("peer", count, "notifications", () -> peer(rig.peer(), count));
        return List.of(new Race(effort).against(count + " notifications", hub, peer, 1));
    }

    static Side hubSide(Rig rig, int count) throws Exception {
        String url = rig.own(WebService::new).url();
        return new Side("hub", count, "notifications", () -> hub(rig, url, count));
    }

    private static Sample hub(Rig rig, String url, int count) throws Exception {
        StockTopic topic = StockTopic.define(rig);
        List<String> subscriptions = topic.subscribe(SUBSCRIPTIONS, url, "when: manual");
        List<String> opened = topic.rest().repeat(count, topic::open);
        Queue queue = rig.hub().enqueue(notifications(opened.stream()));
        Sample sample = rig.hub().time(() -> {
            queue.resume();
            // The hub may acknowledge long after it commits, so it has to be asked, but only once it has every message.
            Await.until("an empty queue", LOOK_AT_BROKER, () -> queue.getMessageCount() <= queue.getDeliveringCount());
            Await.until(
                    "the last position",
                    ASK_HUB,
                    () -> !topic.releasedAfter(count - 1, 1).isEmpty());
        });
        Set<String> unfinished = new HashSet<>(opened);
        for (int position = 0; position < count; position += PAGE) {
            for (JsonNode event : topic.releasedAfter(position, PAGE)) {
                Check.equal(
                        "a publication's records", 1, event.at("/counts/stored").asInt());
                if (event.path("history").findValuesAsText("status").contains("COMPLETE")) {
                    unfinished.remove(event.path("id").asText());
                }
            }
        }
        Check.equal("publications that are not complete", 0, unfinished.size());
        for (String subscription : subscriptions) {
            Check.equal("the pending events of " + subscription, (long) count, topic.pending(subscription));
        }
        return sample;
    }

    private static Sample peer(Peer peer, int count) throws Exception {
        peer.sql().execute(NotifyRoute.TABLES + """
                insert into subscription select generate_series(1, %d), 1;
                insert into event (topic_id, type, status) select 1, 'PUBLICATION', 'PROCESSING' from generate_series(1, %d)
                """.formatted(SUBSCRIPTIONS, count));
        Queue queue = peer.enqueue(notifications(IntStream.rangeClosed(1, count).mapToObj(Integer::toString)));
        Sample sample = peer.time(() -> {
            queue.resume();
            Await.until("the last acknowledgement", LOOK_AT_BROKER, () -> queue.getMessageCount() == 0);
        });
        String withHistory =
                "select count(*) from event e join history h on (h.event_id, h.status) = (e.id, e.status) where e.status = ";
        Check.equal("complete publications", (long) count, peer.sql().number(withHistory + "'COMPLETE'"));
        Check.equal("pending events", (long) count * SUBSCRIPTIONS, peer.sql().number(withHistory + "'PENDING'"));
        peer.sql().execute("drop table subscription, event, history");
        return sample;
    }

    static List<String> notifications(Stream<String> eventIds) {
        return eventIds.map(id -> "{\"DXEventId\":\"" + id + "\",\"DXNotifySubscribers\":\"True\"}")
                .toList();
    }
}
