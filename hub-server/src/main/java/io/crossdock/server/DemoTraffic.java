package io.crossdock.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Data;
import io.crossdock.client.Format;
import io.crossdock.client.HubClient;
import io.crossdock.client.HubException;
import io.crossdock.client.Json;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;

/** The demo's ERP and shop, which publish a little all the time. */
final class DemoTraffic implements Closeable {
    private static final Logger LOG = Logger.getLogger(DemoTraffic.class.getName());
    private static final long PERIOD_SECONDS = 3;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Random random = new Random();
    private final HubClient hub;
    private final List<String> eans;

    @SuppressWarnings("FutureReturnValueIgnored") // A step logs its own failure.
    DemoTraffic(HubClient hub) throws IOException {
        this.hub = hub;
        eans = Files.readAllLines(Installation.example("demo/catalogue.csv")).stream()
                .skip(1)
                .map(line -> line.substring(0, line.indexOf(',')))
                .toList();
        timer.scheduleWithFixedDelay(this::step, 0, PERIOD_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private void step() {
        try {
            String levels = random.ints(0, eans.size())
                    .distinct()
                    .limit(1 + random.nextInt(12))
                    .mapToObj(product -> eans.get(product) + "," + random.nextInt(200) + "\n")
                    .collect(Collectors.joining());
            hub.publish("erp-stock", Data.of("ean,quantity\n" + levels, Format.CSV));
            if (random.nextInt(3) == 0) {
                Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
                ObjectNode order = Json.object()
                        .put("number", "SO-" + now.getEpochSecond())
                        .put("placed", now.toString())
                        .put("ean", eans.get(random.nextInt(eans.size())))
                        .put("quantity", 1 + random.nextInt(3));
                hub.publish("shop-orders", Data.of("[" + order + "]", Format.JSON));
            }
        } catch (HubException e) {
            // Whoever explores the demo may remove its publications.
            LOG.log(Level.INFO, "The demo could not publish: {0}", e.getMessage());
        }
    }
}
