package io.crossdock.items;

import io.crossdock.connectors.Fixtures;
import io.crossdock.connectors.Source;
import io.crossdock.connectors.SourceContract;
import io.crossdock.records.Row;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

class ItemSourceTest extends SourceContract<ItemConnector.Settings> {
    private final TestTable table = new TestTable();

    ItemSourceTest() {
        super(Fixtures.spec(""));
    }

    @AfterEach
    void disconnect() throws SQLException {
        table.store.close();
    }

    @Override
    protected Source<ItemConnector.Settings> source() {
        return table.connector();
    }

    @Override
    protected ItemConnector.Settings settings() {
        return table.settings();
    }

    @Override
    protected ItemConnector.Settings brokenSettings() {
        return new ItemConnector.Settings("REMOVED", null);
    }

    @Override
    protected int ownKeys() {
        return 0;
    }

    @Override
    protected void offer(List<Row> rows) {
        table.upsert(rows);
    }

    @Override
    protected AutoCloseable breakMidway() {
        table.sql.update("alter table item rename to sound_item");
        table.sql.update("create view item as select * from sound_item where 1 / (id - %d) is not null"
                .formatted(table.side.base() + 4_000));
        return () -> {
            table.sql.update("drop view item");
            table.sql.update("alter table sound_item rename to item");
        };
    }
}
