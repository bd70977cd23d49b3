package io.crossdock.items;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.connectors.Fixtures;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ItemWriterTest {
    private final TestTable table = new TestTable();

    @AfterEach
    void disconnect() throws SQLException {
        table.store.close();
    }

    @Test
    void aBatchHasFewerItemsIfTheyOrTheStoredOnesAreLong() {
        assertThat(batchSizes(2_500, 100)).containsExactly(1_000, 1_000, 500);
        assertThat(batchSizes(250, 40_000)).containsExactly(100, 100, 50);

        table.upsert(List.of(Fixtures.row("K", "x".repeat(39_998), "1")));

        assertThat(batchSizes(250, 0)).containsExactly(100, 100, 50);
    }

    private List<Integer> batchSizes(int items, int length) {
        return table.store
                .bean(ItemWriters.class)
                .write(
                        table.side,
                        "test",
                        writer -> Lists.newArrayList(Iterables.transform(
                                writer.batches(Collections.nCopies(items, length), each -> each), List::size)));
    }
}
