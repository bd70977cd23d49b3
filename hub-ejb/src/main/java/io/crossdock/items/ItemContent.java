package io.crossdock.items;

import java.sql.ResultSet;
import java.sql.SQLException;

/** An item without its times, which are slow to read in bulk. */
public record ItemContent(long id, long partitionId, Values values) {
    static final String COLUMNS = "i.id, i.partition_id, i.vals";

    static ItemContent of(ResultSet row) throws SQLException {
        return new ItemContent(row.getLong(1), row.getLong(2), PackedValues.unpack(row.getString(3)));
    }
}
