package io.crossdock.items;

import io.crossdock.connectors.Target;
import io.crossdock.connectors.TargetContract;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

class ItemTargetTest extends TargetContract<ItemConnector.Settings> {
    private final TestTable table = new TestTable();

    @AfterEach
    void disconnect() throws SQLException {
        table.store.close();
    }

    @Override
    protected Target<ItemConnector.Settings> target() {
        return table.connector();
    }

    @Override
    protected ItemConnector.Settings settings() {
        return table.settings();
    }

    @Override
    protected ItemConnector.Settings brokenSettings() {
        return new ItemConnector.Settings(table.side.name(), "removed");
    }

    @Override
    protected List<List<String>> received() {
        return table.items();
    }
}
