package io.crossdock.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Json;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.StockIT;
import io.crossdock.testing.WebService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class TwoNodesIT extends StockIT {
    private static final int TOPICS = 16;

    @Test
    void topicsThatCompleteAtOnceOnTwoNodesGiveOneRunWithThemAll() throws Exception {
        Launcher second = closedAfterTest(hub.secondNode());
        List<Api> nodes = List.of(main, new Api(second.url(), main.jmsPort(), main.account(), main.key()));
        WebService service = webService();
        main.apply(Compounds.definitions(name, Collections.nCopies(TOPICS, "mandatory"), service, ""));

        for (int round = 1; round <= 3; round++) {
            List<String> children = completeAtOnce(nodes).stream()
                    .map(id -> main.child(id, name))
                    .toList();

            List<JsonNode> ended = children.stream().map(this::ended).toList();
            assertThat(Json.column(ended, "status")).containsOnly("COMPLETE");
            assertThat(Set.copyOf(Json.column(ended, "batchId")))
                    .singleElement()
                    .isIn(children);
            assertThat(service.records()).hasSize(round * TOPICS);
        }
    }

    private List<String> completeAtOnce(List<Api> nodes) throws Exception {
        CyclicBarrier instant = new CyclicBarrier(TOPICS);
        List<Callable<String>> publishers = new ArrayList<>();
        for (int i = 0; i < TOPICS; i++) {
            Api node = nodes.get(i % 2);
            String id = node.start(Compounds.topicName(name, i), "sku\n" + unique("K") + "\n");
            publishers.add(() -> {
                instant.await();
                return node.post("/events/" + id + "/notification", Map.of("DXNotifySubscribers", true))
                        .ok()
                        .path("DXEventId")
                        .asText();
            });
        }
        ExecutorService threads = Executors.newFixedThreadPool(TOPICS);
        try {
            List<String> ids = new ArrayList<>();
            for (Future<String> id : threads.invokeAll(publishers)) {
                ids.add(id.get());
            }
            return ids;
        } finally {
            threads.shutdownNow();
        }
    }
}
