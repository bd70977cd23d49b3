package io.crossdock.items;

import io.crossdock.publishing.store.Bytes;

/**
 * One change of one item. An id of 0 stands for none.
 *
 * @param previous the item's revision before this one
 * @param formerPartitionId the one that it left
 * @param former what the changed fields held before
 */
record Revision(long previous, long suggestionId, long formerPartitionId, Values former) {
    static Revision readFrom(Bytes bytes) {
        return new Revision(bytes.readNumber(), bytes.readNumber(), bytes.readNumber(), Values.readFrom(bytes));
    }

    void writeTo(Bytes bytes) {
        bytes.writeNumber(previous);
        bytes.writeNumber(suggestionId);
        bytes.writeNumber(formerPartitionId);
        former.writeTo(bytes);
    }

    boolean isCreation() {
        return previous == 0;
    }
}
