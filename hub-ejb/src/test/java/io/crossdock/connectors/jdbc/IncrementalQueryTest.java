package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.problems;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.records.Schema;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IncrementalQueryTest extends QueryContract {
    private static final String ALL = "select * from item";

    IncrementalQueryTest() {
        super(query(ALL, "id"));
    }

    private void runAnHourLater() {
        fetch.now = fetch.now.plus(Duration.ofHours(1));
        run();
    }

    private void insert(String sku) {
        database.run("insert into item (sku) values ('" + sku + "')");
    }

    private Connection begin(String sql) throws SQLException {
        Connection connection = database.connect();
        connection.setAutoCommit(false);
        TestDatabase.run(connection, sql);
        return connection;
    }

    @Test
    void eachRunPublishesOnlyWhatIsNewAndAnIdleOneNothing() {
        run();
        insert("A");
        run();
        run();
        insert("B");
        run();
        runAnHourLater();
        runAnHourLater();
        insert("C");
        runAnHourLater();

        assertThat(fetch.keys()).isEqualTo("[[A], [B], [C]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"id", "changed"})
    void aRowThatCommitsHoursAfterAHigherOneIsPublishedOnce(String column) throws SQLException {
        fetch.spec = query(ALL, column);
        try (Connection slow = begin("insert into item (sku) values ('late')")) {
            insert("early");
            run();
            runAnHourLater();
            runAnHourLater();
            slow.commit();
        }
        runAnHourLater();
        runAnHourLater();

        assertThat(fetch.keys()).isEqualTo("[[early], [late]]");
    }

    @Test
    void aTransactionOfAnotherUserThatHasNotWrittenYetHoldsTheFloorToo() throws SQLException {
        fetch.spec = query(ALL, "changed");
        database.run("grant usage on schema %s to public; grant all on item, item_id_seq to public"
                .formatted(database.user));
        try (Connection slow = new TestDatabase().connect()) {
            slow.setAutoCommit(false);
            TestDatabase.run(slow, "select now()");
            insert("early");
            run();
            runAnHourLater();
            TestDatabase.run(slow, "insert into " + database.user + ".item (sku) values ('late')");
            slow.commit();
        }
        runAnHourLater();

        assertThat(fetch.keys()).isEqualTo("[[early], [late]]");
    }

    @Test
    void aValueThatTheApplicationDrewBeforeItsTransactionIsCaughtWithinTheOverlap() {
        database.run("insert into item (sku, id) values ('early', 10)");
        run();
        fetch.now = fetch.now.plusSeconds(59);
        run();
        database.run("insert into item (sku, id) values ('late', 9)");
        runAnHourLater();

        assertThat(fetch.keys()).isEqualTo("[[early], [late]]");
    }

    @Test
    void changedRowsEqualRowsAndRowsAfterOneDatedInTheFutureAreAllPublished() {
        fetch.spec = query("select sku, price, date_trunc('second', changed) as changed from item", "changed");
        database.run("insert into item (sku, changed) values ('future', now() + '9 years')");
        run();
        runAnHourLater();
        database.run("insert into item (sku, changed) values ('A', now() + '2 s')");
        run();
        database.run("insert into item (sku, changed) select sku, changed from item where sku = 'A'");
        run();
        database.run("update item set price = 2 where sku = 'future'");
        runAnHourLater();

        assertThat(fetch.keys()).isEqualTo("[[future], [A], [A], [future]]");
    }

    @Test
    void anyInterleavingOfWritersAndRunsPublishesEachCommittedRowOnce() throws SQLException {
        Random random = new Random(2027);
        List<Connection> open = new ArrayList<>();
        for (int step = 0; step < 60; step++) {
            int action = random.nextInt(3);
            if (action == 0) {
                fetch.now = fetch.now.plusSeconds(random.nextInt(120));
                run();
            } else if (action == 1 || open.isEmpty()) {
                open.add(begin("insert into item (sku) values ('K" + step + "')"));
            } else {
                try (Connection ending = open.remove(random.nextInt(open.size()))) {
                    ending.commit();
                }
            }
        }
        for (Connection abandoned : open) {
            abandoned.close();
        }
        run();

        assertThat(fetch.publications.stream().flatMap(List::stream))
                .hasSizeGreaterThan(10)
                .containsExactlyInAnyOrderElementsOf(database.run("select sku, title, price from item").stream()
                        .map(List::toString)
                        .toList());
    }

    @Test
    void aFirstRunOverManyRowsPublishesThemAllAndRemembersLittle() {
        database.run("insert into item (sku) select generate_series(1, 60000)");

        run();
        run();

        assertThat(fetch.publications).map(List::size).containsExactly(60_000);
        assertThat(fetch.position()).hasSizeLessThan(200);
    }

    @Test
    void rowsBeyondWhatCanBeRememberedWaitForAnOpenTransactionAndAreNotLost() throws SQLException {
        try (Connection slow = begin("insert into item (sku) values ('late')")) {
            database.run("insert into item (sku) select generate_series(1, 60000)");
            run();
            run();
            slow.commit();
        }
        run();
        run();

        assertThat(fetch.publications).map(List::size).containsExactly(50_000, 10_001);
        assertThat(fetch.publications.stream().flatMap(List::stream).distinct().count())
                .isEqualTo(60_001);
    }

    @Test
    void anEditedQueryStartsFromTheBeginning() {
        insert("A");
        insert("B");
        fetch.spec = query(ALL + " where sku = 'B'", "id");
        run();
        runAnHourLater();
        fetch.spec = query(ALL, "id");
        run();

        assertThat(fetch.keys()).isEqualTo("[[B], [A, B]]");
    }

    @ParameterizedTest
    @CsvSource({
        "price, is null in some rows",
        "sku, must be a timestamp or a number",
        "version, has no column 'version'"
    })
    void aColumnThatWouldLoseRowsIsRefused(String column, String reason) {
        insert("A");
        fetch.spec = query(ALL, column);

        assertThatThrownBy(this::run).hasMessageContaining(reason);
    }

    @Test
    void aFullTopicCannotBeIncremental() {
        Schema full = new Schema(1, Schema.Type.FULL, List.of(ITEM));

        assertThat(problems(found -> source().check(fetch.spec, full, found)))
                .singleElement()
                .asString()
                .startsWith("incremental: needs a delta");
    }
}
