package io.crossdock.items;

import io.crossdock.platform.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;

/** An item as it was read. */
public record StoredItem(
        long id, long partitionId, long revision, Instant createdAt, Instant updatedAt, Values values) {
    static final String COLUMNS = "i.id, i.partition_id, i.revision, i.created_at, i.updated_at, i.vals";

    static StoredItem of(ResultSet row) throws SQLException {
        return new StoredItem(
                row.getLong(1),
                row.getLong(2),
                row.getLong(3),
                Sql.instant(row, "created_at"),
                Sql.instant(row, "updated_at"),
                PackedValues.unpack(row.getString(6)));
    }
}
