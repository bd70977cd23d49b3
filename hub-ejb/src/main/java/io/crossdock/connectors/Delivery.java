package io.crossdock.connectors;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.util.List;
import java.util.UUID;

/**
 * One attempt to hand data to a target. Everything but the lease is the same on each attempt.
 *
 * @param subscriber identifies the subscription among those of all hubs
 * @param sequence grows with each delivery of the subscription, reprocessed ones included
 * @param position the publication's position in its topic
 * @param attributes the publication's, as a JSON object
 * @param loads empty for a signal; parents come before children
 */
public record Delivery(
        UUID subscriber,
        long sequence,
        String eventId,
        String subscription,
        String topic,
        long position,
        JsonNode attributes,
        List<Plan> plans,
        List<Load> loads,
        Lease lease) {
    public String topicOf(Plan plan) {
        return requireNonNullElse(plan.topic(), topic);
    }

    public record Load(Plan plan, Table table, DataSet data) {
        public Iterable<Row> rows() {
            return data.rows(table);
        }
    }

    public interface Lease {
        /** Throws if another attempt has taken over. Call it just before each write that cannot be taken back. */
        void confirm();
    }
}
