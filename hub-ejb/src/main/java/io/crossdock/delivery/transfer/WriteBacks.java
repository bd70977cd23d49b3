package io.crossdock.delivery.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterators;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Role;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.connectors.Response;
import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.delivery.traces.Trace;
import io.crossdock.messaging.Rejection;
import io.crossdock.platform.Json;
import io.crossdock.platform.Spool;
import io.crossdock.publishing.Publisher;
import io.crossdock.publishing.Upload;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;

/** Publishes what a target gave back, for the plans that ask for it, so that the source learns the target's ids. */
@ApplicationScoped
class WriteBacks {
    private static final Logger LOG = Logger.getLogger(WriteBacks.class.getName());

    @Inject
    Publisher publisher;

    Collector collector(Catalog catalog, long subscriptionId) {
        return new Collector(catalog, subscriptionId, publisher);
    }

    static final class Collector implements AutoCloseable {
        private record Stream(String publication, String table) {}

        private final Catalog catalog;
        private final long subscriptionId;
        private final Publisher publisher;
        private final Map<Stream, Spool> lines = new LinkedHashMap<>();

        private Collector(Catalog catalog, long subscriptionId, Publisher publisher) {
            this.catalog = catalog;
            this.subscriptionId = subscriptionId;
            this.publisher = publisher;
        }

        /** A record goes to the table of its own name or, if it is at the top, to the topic's only one. */
        void collect(Task task, Trace trace) {
            Response response = task.transfer().plan().response();
            boolean taken = trace.outcome() == RecordOutcome.INSERTED || trace.outcome() == RecordOutcome.UPDATED;
            if (response == null
                    || response.publishTo() == null
                    || !taken
                    || (trace.counterpart() == null && trace.written() == null)) {
                return;
            }
            Schema schema = catalog.topic(catalog.find(PublicationSpec.class, response.publishTo())
                            .orElseThrow()
                            .spec()
                            .topic())
                    .schema();
            Optional<Table> into = schema.find(trace.table())
                    .or(() -> trace.table().equals(task.transfer().source().name())
                            ? Optional.of(schema.tables().get(0))
                            : Optional.empty());
            if (into.isPresent()) {
                Table source = task.topic().schema().table(trace.table());
                ObjectNode record = trace.written() == null
                        ? Json.MAPPER.createObjectNode()
                        : Json.read(trace.written(), ObjectNode.class);
                IntStream.range(0, trace.key().size())
                        .forEach(i -> record.put(
                                source.fields().get(source.key().get(i)).name(),
                                trace.key().get(i)));
                Optional.ofNullable(trace.counterpart()).ifPresent(id -> record.put("counterpart", id));
                lines.computeIfAbsent(
                                new Stream(response.publishTo(), into.get().name()), any -> new Spool())
                        .add((record + "\n").getBytes(UTF_8));
            }
        }

        /** Before the results are booked, so that a crash repeats a publication and never loses one. */
        void publish() {
            Caller hub = new Caller(catalog.accountId(), catalog.account(), Caller.HUB, Role.OPERATOR, null);
            ObjectNode attributes = Json.MAPPER.createObjectNode().put("subscription", catalog.nameOf(subscriptionId));
            lines.forEach((stream, spool) -> {
                InputStream body = new SequenceInputStream(
                        Iterators.asEnumeration(Iterators.transform(spool.iterator(), ByteArrayInputStream::new)));
                try {
                    publisher.publish(
                            hub,
                            stream.publication(),
                            new Upload(body, -1, "application/x-ndjson", stream.table()),
                            attributes,
                            null);
                } catch (Rejection refused) {
                    LOG.log(Level.FINE, "Its own event records why, and the ledger has the values", refused);
                }
            });
            close();
        }

        @Override
        public void close() {
            lines.values().forEach(Spool::close);
            lines.clear();
        }
    }
}
