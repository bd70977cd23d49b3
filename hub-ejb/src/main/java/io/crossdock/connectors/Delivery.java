package io.crossdock.connectors;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.UUID;

/**
 * One attempt to hand data to a target. A later attempt with the same sequence has the same changes in the same order,
 * less those that a {@link Target#settlesAsItGoes piecemeal} target has settled.
 *
 * @param subscriber identifies the subscription among those of all hubs
 * @param sequence grows with each delivery of the subscription, reprocessed ones included
 * @param position the publication's position in its topic
 * @param attributes the publication's, as a JSON object
 * @param loads empty for a signal. Parents come before children: write in this order, then remove in the reverse one.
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
        Attempt attempt) {
    /** One plan's share. Its changes stream in flat memory, and can be gone over again. */
    public interface Load {
        Layout layout();

        Iterable<Change> writes();

        /** If not, no write has a {@link Change#formerIdentity}. */
        default boolean mayRename() {
            return true;
        }

        /** Always empty unless the handover is {@link Handover#CHANGES}. */
        Iterable<Change> removals();

        /** Call it once for each change, when the result is durable in the target, on the delivering thread. */
        void settle(Change change, Receipt receipt);
    }

    /** To be called on the delivering thread. */
    public interface Attempt {
        /** Counted from 1 for each delivery. */
        int number();

        /** Throws if another attempt has taken over. Call it just before each write that cannot be taken back. */
        void confirm();

        /** The event keeps the last one. */
        void keep(Exchange failed);

        /** Something odd that fails no record, such as an unknown key in a reply. The event keeps the first few. */
        void report(String message);
    }
}
