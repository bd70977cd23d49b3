package io.crossdock.items;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.connectors.Target;
import io.crossdock.connectors.TargetContract;
import io.crossdock.connectors.TestChange;
import io.crossdock.connectors.TestLoad;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ItemTargetTest extends TargetContract<ItemConnector.Settings> {
    private final TestTable table = new TestTable();

    @Test
    void aKeyThatIsSpelledAnewKeepsItsItem() {
        deliver(1, TestLoad.of(plan, TestChange.insert("ab", "Mug", "1"), TestChange.insert("cd", "Cup", "2")));

        deliver(
                2,
                TestLoad.of(
                        plan, TestChange.insert("AB ", "Mug", "3"), TestChange.delete("ab"), TestChange.delete("cd")));

        assertThat(received()).containsExactly(List.of("ab", "Mug", "3"));
    }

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
