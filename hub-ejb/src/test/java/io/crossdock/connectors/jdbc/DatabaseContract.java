package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.Fixtures.ABSENT;
import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.VARIANT;
import static io.crossdock.connectors.Fixtures.into;
import static io.crossdock.connectors.Fixtures.layout;
import static io.crossdock.connectors.Fixtures.load;
import static io.crossdock.connectors.Fixtures.numbered;
import static io.crossdock.connectors.Fixtures.plan;
import static io.crossdock.connectors.Fixtures.row;
import static io.crossdock.connectors.Fixtures.shape;
import static io.crossdock.connectors.Fixtures.tenant;
import static io.crossdock.connectors.TestChange.delete;
import static io.crossdock.connectors.TestChange.disable;
import static io.crossdock.connectors.TestChange.insert;
import static io.crossdock.connectors.TestChange.update;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.DeadPort;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Target;
import io.crossdock.connectors.TargetContract;
import io.crossdock.connectors.TestChange;
import io.crossdock.connectors.TestLoad;
import io.crossdock.platform.Lifecycle;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every kind of database does as a target. Its SQL suits them all, with names in double quotes. */
abstract class DatabaseContract extends TargetContract<JdbcSettings> {
    static final Table KEYLESS = new Table("item", ITEM.fields(), List.of(), null);

    private static final List<Change.Kind> WRITES = List.of(Change.Kind.CREATE, Change.Kind.UNSURE, Change.Kind.UPDATE);

    final JdbcConnector connector = TestDatabase.connector();

    /** Returns the rows as text, if there are any. */
    abstract List<List<String>> run(String sql);

    @BeforeEach
    void createTable() {
        run(
                "create table item (sku varchar(20) primary key, title varchar(99) default 'untitled', price decimal(30, 2))");
    }

    @AfterEach
    void closeSessions() {
        connector.sessions.stop(new Lifecycle.Stopping());
    }

    @Override
    protected Target<JdbcSettings> target() {
        return connector;
    }

    @Override
    protected JdbcSettings brokenSettings() throws IOException {
        String url = settings().url().replaceFirst(":\\d+/", ":" + DeadPort.number() + "/");
        return new JdbcSettings(url, settings().user(), settings().password(), null, null);
    }

    /** Without the zeros that the column adds to a price. */
    @Override
    protected List<List<String>> received() {
        List<List<String>> rows = run("select sku, title, price from item order by sku");
        rows.stream()
                .filter(row -> row.get(2) != null)
                .forEach(row -> row.set(2, row.get(2).replaceFirst("\\.00$|(?<=^-0\\.5)0$", "")));
        return rows;
    }

    private static TestLoad replacing(Table table, Change... changes) {
        return TestLoad.of(layout(plan("'mode': 'replace'"), shape(table), Handover.STATE), changes);
    }

    @Test
    void anAbsentFieldKeepsItsValueOrTakesTheDefaultAndAnEmptyOneIsCleared() {
        run("insert into item values ('K1', 'Mug', 1), ('K2', 'Cup', 2)");

        TestLoad load = deliver(
                1,
                TestLoad.of(
                        plan,
                        insert("K1", ABSENT, "3"),
                        update("K2", null, ABSENT),
                        update("K3", ABSENT, "4"),
                        insert("K4", null, "5")));

        assertThat(load.results()).containsExactly("K1 UPDATED", "K2 UPDATED", "K3 INSERTED", "K4 INSERTED");
        assertThat(received()).hasToString("[[K1, Mug, 3], [K2, null, 2], [K3, untitled, 4], [K4, null, 5]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"primary key", ""})
    void aRowThatWasThereBeforeTheHubIsUpdatedAmongManyNewOnes(String index) {
        run("create table stock (sku varchar(20) " + index + ", title text, price decimal(9, 2))");
        run("insert into stock values ('K150', 'old', 0)");

        TestLoad load = deliver(1, load(into("stock"), ITEM, numbered(300).toList()));

        assertThat(load.results()).filteredOn(one -> !one.endsWith("INSERTED")).containsExactly("K150 UPDATED");
        assertThat(run("select count(*), min(title), max(title) from stock")).hasToString("[[300, Item 0, Item 99]]");
    }

    @Test
    void anyRunOfChangesEndsAsIfEachWereAppliedInTurnAndARepeatSettlesAlike() {
        run("alter table item add check (price < 90)");
        Random random = new Random(2027);
        Map<String, Row> model = new TreeMap<>();
        for (int sequence = 1; sequence <= 25; sequence++) {
            List<Change> changes = new ArrayList<>();
            List<String> expected = new ArrayList<>();
            for (int count = random.nextInt(20); count >= 0; count--) {
                Row delta = row("K" + (10 + random.nextInt(30)), anyValue(random), anyValue(random));
                changes.add(TestChange.of(WRITES.get(random.nextInt(WRITES.size())), delta));
                expected.add(delta.value(0) + " " + applied(delta, model));
            }
            String gone = "K" + (10 + random.nextInt(30));
            changes.add(delete(gone));
            expected.add(gone + " REMOVED");
            model.remove(gone);

            TestLoad load = deliver(sequence, TestLoad.of(plan, changes.toArray(Change[]::new)));

            assertThat(load.results()).containsExactlyInAnyOrderElementsOf(expected);
            assertThat(deliver(sequence, load.again()).settled()).isEqualTo(load.settled());
            assertThat(received()).hasToString(model.values().toString());
        }
    }

    private static String applied(Row delta, Map<String, Row> model) {
        if (delta.value(2) != null && Integer.parseInt(delta.value(2)) >= 90) {
            return "REFUSED";
        }
        Row known = model.getOrDefault(delta.value(0), row(null, "untitled", null));
        return model.put(delta.value(0), known.mergedWith(delta)) == null ? "INSERTED" : "UPDATED";
    }

    private static String anyValue(Random random) {
        return Arrays.asList(ABSENT, null, String.valueOf(random.nextInt(120))).get(random.nextInt(3));
    }

    @Test
    void aFrozenStockIsOnlyUpdated() {
        run("insert into item values ('K1', 'Mug', 1)");

        TestLoad load =
                deliver(1, load(plan("'newItem': 'skip'"), ITEM, numbered(200).toList()));

        assertThat(load.results()).filteredOn(one -> !one.endsWith("MISSING")).containsExactly("K1 UPDATED");
        assertThat(received()).hasToString("[[K1, Item 1, 1.50]]");
    }

    @Test
    void aRowFollowsItsRecordToANewIdentityBeforeAnotherTakesTheOldOne() {
        run("insert into item values ('A', 'Mug', 1), ('X', 'Cup', 2), ('Y', 'Pot', 3)");

        TestLoad load = deliver(
                1,
                TestLoad.of(
                        plan,
                        insert("A", "Jug", "9"),
                        update("B", ABSENT, "5").formerly("A"),
                        update("Y", "Cup", "7").formerly("X"),
                        update("Z", "Lid", "8").formerly("gone")));

        assertThat(load.results()).containsExactly("A INSERTED", "B UPDATED", "Y REFUSED", "Z INSERTED");
        assertThat(load.receipt("Y").reason()).contains("[X] cannot become [Y]");
        assertThat(received()).hasToString("[[A, Jug, 9], [B, Mug, 5], [X, Cup, 2], [Y, Pot, 3], [Z, Lid, 8]]");
    }

    @Test
    void removalsDeleteOrDisableAndNeverInsert() {
        run("insert into item values ('K1', 'Mug', 1), ('K2', 'Cup', 2), ('K3', 'Pot', 3)");

        TestLoad load = deliver(
                1,
                TestLoad.of(plan, delete("K1"), disable("K2", ABSENT, "0"), delete("K8"), disable("K9", ABSENT, "0")));

        assertThat(load.receipts()).hasSize(4).containsOnly(Receipt.REMOVED);
        assertThat(received()).hasToString("[[K2, Cup, 0], [K3, Pot, 3]]");
    }

    @Test
    void parentsAreWrittenBeforeChildrenAndRemovedAfterThemUnlessAStrangerRefersToThem() {
        run("""
                create table variant (sku varchar(20), size varchar(5), stock int, foreign key (sku) references item (sku));
                insert into item (sku) values ('K1'), ('K2');
                insert into variant values ('K1', 'S', 1), ('K2', 'S', 1)""");
        TestLoad items = TestLoad.of(plan, insert("K3", "Pot", "3"), delete("K1"), delete("K2"));
        TestLoad variants = TestLoad.of(
                layout(into("variant"), shape(VARIANT), Handover.CHANGES),
                insert("K3", "S", "5"),
                insert("K4", "S", "5"),
                TestChange.of(Change.Kind.DELETE, row("K1", "S", ABSENT)));

        deliver(subscriber.delivery(1, items, variants));

        assertThat(items.results()).containsExactly("K1 REMOVED", "K2 REFUSED", "K3 INSERTED");
        assertThat(variants.results()).containsExactly("K1 REMOVED", "K3 INSERTED", "K4 REFUSED");
        assertThat(items.receipt("K2").reason()).contains("foreign key");
        assertThat(run("select sku from variant order by sku")).hasToString("[[K2], [K3]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            title text, price integer                  | K2 | Cup    | 1.5  | 1.5
            title text, price smallint                 | K2 | Cup    | 99999 | range
            title varchar(3), price integer            | K2 | Teapot | 1    | too long for the column title
            title varchar(3), price integer            | K2 | `Cup ` | 1    | too long for the column title
            title text not null, price integer         | K2 |        | 1    | title
            title varchar(9) unique, price integer     | K2 | Mug    | 1    | Mug
            title text, price integer check (price > 0) | K2 | Cup   | 0    | price
            title text, price integer                  |    | Cup    | 1    | no value for sku
            """)
    void aRecordThatIsRefusedHasItsReasonAndTheOthersArrive(
            String columns, String sku, String title, String price, String reason) {
        run("create table picky (sku varchar(9), " + columns + ")");

        TestLoad load = deliver(
                1,
                TestLoad.of(
                        into("picky"), insert("K1", "Mug", "1"), insert(sku, title, price), insert("K3", "Pot", "3")));

        assertThat(load.receipts())
                .map(receipt -> receipt.result().name())
                .containsExactly("INSERTED", "REFUSED", "INSERTED");
        assertThat(load.receipts().get(1).reason()).contains(reason).doesNotContain("conn=", "COPY");
        assertThat(run("select sku from picky order by sku")).hasToString("[[K1], [K3]]");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 500})
    void refusalsAreFoundHoweverCloseTheyLie(int every) {
        run("alter table item add check (mod(floor(price), " + every + ") <> 0)");

        TestLoad load = deliver(1, load(plan, ITEM, numbered(1_200).toList()));

        assertThat(load.receipts())
                .map(receipt -> receipt.result() == Receipt.Result.REFUSED)
                .isEqualTo(
                        IntStream.range(0, 1_200).mapToObj(i -> i % every == 0).toList());
        assertThat(received()).hasSize(1_200 - (1_199 / every + 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'into': 'nowhere'   | Table nowhere: there is no such table
            'into': 'narrow'    | Table narrow: no column matches the field 'title'; the columns are [sku, price]
            'counterpart': 'id' | Table item: no column matches the counterpart 'id'
            """)
    void aFaultOfTheWholeTargetFailsTheAttemptAndUndoesIt(String keys, String message) {
        run("create table narrow (sku text, price integer)");
        TestLoad sound = TestLoad.of(plan, insert("K1", "Mug", "1"));

        assertThatThrownBy(() ->
                        deliver(subscriber.delivery(1, sound, TestLoad.of(plan(keys), insert("K1", "Mug", "1")))))
                .isInstanceOf(ConnectorFailure.class)
                .hasMessageStartingWith(message);
        assertThat(sound.receipts()).isEmpty();
        assertThat(received()).isEmpty();
        assertThat(run("select * from crossdock_positions")).isEmpty();
    }

    @Test
    void aFieldThatNoRecordHasNeedsNoColumn() {
        run("alter table item drop title");

        deliver(1, TestLoad.of(plan, insert("K1", ABSENT, "1")));

        assertThat(run("select * from item")).hasToString("[[K1, 1.00]]");
    }

    @Test
    void namesAreQuotedAndAFieldFindsItsColumnInAnyCase() {
        String name = "a\"`'; drop table item; ? {x} %s \\";
        String quoted = '"' + name.replace("\"", "\"\"") + '"';
        run("create table " + quoted + " (\"SKU\" text, \"Title\" text, \"PRICE\" int)");
        Plan odd = into(settings().user() + "." + name);

        deliver(1, TestLoad.of(odd, insert("K1", "Mug", "1"), insert("K2", ABSENT, "1"), delete("K2")));
        deliver(2, TestLoad.of(odd, update("K3", ABSENT, "2").formerly("K1")));

        assertThat(run("select * from " + quoted)).hasToString("[[K3, Mug, 2]]");
        assertThat(received()).isEmpty();
    }

    @Test
    void aCreatedTableTakesEveryTypeExactlyAndGivesBackItsIdsAlsoOnARepeat() {
        List<Field> fields = Stream.of(FieldType.values())
                .map(type -> new Field(type.name().hashCode(), "a " + type, type, false))
                .toList();
        Table typed = new Table("typed", fields, List.of(0, 1, 2, 3, 4, 5), null);
        Plan creating = plan("'into': 'typed', 'createTable': true, 'counterpart': 'id'");
        List<Row> rows = Stream.of("k", "K", "k ")
                .map(key -> row(
                        key,
                        "9007199254740993",
                        "0.1234567890123",
                        "true",
                        "2027-01-31",
                        "2027-01-31T23:30:00.1234567Z",
                        "{\"a\": 1}"))
                .toList();

        TestLoad first = deliver(1, load(creating, typed, rows));
        assertThat(deliver(1, first.again()).receipts()).isEqualTo(first.receipts());
        TestLoad second = deliver(2, load(creating, typed, Lists.reverse(rows)));

        assertThat(first.receipts()).map(Receipt::counterpart).containsExactly("1", "2", "3");
        assertThat(second.receipts())
                .map(receipt -> receipt.result() + " " + receipt.counterpart())
                .containsExactly("UPDATED 3", "UPDATED 2", "UPDATED 1");
        assertThat(run("select * from typed where id = 1").toString())
                .contains("9007199254740993, 0.1234567890123", "2027-01-31, 2027-01-31 23:30:00.123457", "{\"a\": 1}");
    }

    @Test
    void receiptsThatFillSeveralPartsSurviveToARepeat() {
        Random random = new Random(7);
        List<Row> rows = IntStream.range(0, 20_000)
                .mapToObj(i -> row("K" + i, new UUID(random.nextLong(), random.nextLong()).toString(), "1"))
                .toList();

        TestLoad first = deliver(1, load(plan("'counterpart': 'title'"), ITEM, rows));

        assertThat(run("select part from crossdock_positions")).hasSizeGreaterThan(1);
        assertThat(deliver(1, first.again()).receipts())
                .map(Receipt::counterpart)
                .isEqualTo(rows.stream().map(row -> row.value(1)).toList());
    }

    @Test
    void replacingKeepsTheRowOfARefusedRecordResetsAbsentFieldsAndShowsReadersNoGap() {
        run("insert into item values ('K1', 'Mug', 1), ('K2', 'Cup', 2), ('K3', 'Pot', 3), ('K4', 'Lid', 4)");
        List<List<String>> before = received();
        subscriber.lease = () -> assertThat(received()).isEqualTo(before);

        TestLoad load = deliver(
                1,
                replacing(
                        ITEM,
                        insert("K1", ABSENT, "5"),
                        insert("K2", "x".repeat(100), "6"),
                        insert("K4", "Lid", ABSENT),
                        insert("K".repeat(21), "Jug", "7"),
                        insert("K5", "Jug", "7")));

        assertThat(load.receipt("K2").result()).isEqualTo(Receipt.Result.REFUSED);
        assertThat(received()).hasToString("[[K1, untitled, 5], [K2, Cup, 2], [K4, Lid, null], [K5, Jug, 7]]");
        subscriber.lease = () -> {};
        deliver(2, replacing(ITEM));
        assertThat(received()).isEmpty();
    }

    @Test
    void rowsWithoutAKeyAreReplacedUnlessEveryRecordIsRefused() {
        run("insert into item values ('K1', 'Mug', 1), ('K2', 'Cup', 2)");

        deliver(1, replacing(KEYLESS, insert("K1", "Pot", "3")));

        assertThatThrownBy(() -> deliver(2, replacing(KEYLESS, insert("K1", "x".repeat(100), "4"))))
                .hasMessageContainingAll("every record was refused", "too long");
        assertThatThrownBy(() -> deliver(subscriber.delivery(2, replacing(KEYLESS), replacing(ITEM))))
                .hasMessageContaining("two plans replace it");
        assertThat(received()).hasToString("[[K1, Pot, 3]]");
    }

    @Test
    void attemptsThatRaceAppendADeliveryOnce() {
        run("create table log (sku text, title text, price int)");
        Layout appending = layout(plan("'into': 'log', 'mode': 'append'"), shape(ITEM), Handover.APPEND);

        List<CompletableFuture<TestLoad>> attempts = IntStream.range(0, 4)
                .mapToObj(i -> TestLoad.of(appending, insert("K1", "a", "1"), insert("K1", "a", "1")))
                .map(load -> CompletableFuture.supplyAsync(() -> deliver(1, load), task -> new Thread(task).start()))
                .toList();

        assertThat(attempts)
                .map(attempt -> attempt.join().receipts())
                .containsOnly(List.of(Receipt.INSERTED, Receipt.INSERTED));
        assertThat(run("select * from log")).hasSize(2);
    }

    @Test
    void aDeliveryThatIsOlderThanTheLastOrIsNotTheSameFailsAndSaysSo() {
        deliver(5, TestLoad.of(plan, insert("K1", "Mug", "12")));

        assertThatThrownBy(() -> deliver(4, TestLoad.of(plan, insert("K1", "Mug", "10"))))
                .hasMessageContainingAll("already has delivery 5", "delivery 4 was not written");
        assertThatThrownBy(() -> deliver(5, TestLoad.of(plan, delete("K1"))))
                .hasMessageContaining("a delivery 5 with other records");
        assertThat(received()).hasToString("[[K1, Mug, 12]]");
    }

    JdbcSettings impatient() {
        return new JdbcSettings(
                settings().url(), settings().user(), settings().password(), null, Duration.ofSeconds(1));
    }

    @Test
    void aNodeThatFreezesBeforeItsCommitLosesItsLocksAndWritesNothingOnWaking() {
        TestLoad frozen = TestLoad.of(plan, insert("K1", "Mug", "1"));
        TestLoad successor = frozen.again();
        Delivery takeover = subscriber.delivery(1, successor);
        subscriber.lease = () -> deliver(takeover);

        assertThatThrownBy(() -> target().deliver(impatient(), MAIN, subscriber.delivery(1, frozen)))
                .isInstanceOf(ConnectorFailure.class);
        assertThat(frozen.receipts()).isEmpty();
        assertThat(successor.results()).containsExactly("K1 INSERTED");
    }

    @Test
    void anAccountReachesTheDatabaseOnlyWhileItsAddressIsAllowed() {
        JdbcSettings byName = new JdbcSettings(
                settings().url().replace("127.0.0.1", "localhost"),
                settings().user(),
                settings().password(),
                null,
                null);

        target().deliver(byName, tenant("127.0.0.1"), subscriber.delivery(1, plan, row("K1", "Mug", "1")));

        assertThatThrownBy(() -> target().deliver(
                                byName, tenant("localhost"), subscriber.delivery(2, plan, row("K2", "Cup", "2"))))
                .hasMessageContaining("not allowed to reach localhost");
        assertThat(received()).hasSize(1);
    }
}
