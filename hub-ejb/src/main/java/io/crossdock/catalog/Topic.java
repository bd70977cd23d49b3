package io.crossdock.catalog;

import io.crossdock.records.Schema;
import io.crossdock.records.Table;

/** A topic with the current version of its schema. */
public record Topic(long accountId, long id, String name, TopicSpec spec, Schema schema) {
    /** Changes without a key cannot be merged. */
    public boolean keepsStateOf(Table table) {
        return isFull() || table.hasKey();
    }

    public boolean isFull() {
        return schema.type() == Schema.Type.FULL;
    }
}
