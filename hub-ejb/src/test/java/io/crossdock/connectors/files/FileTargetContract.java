package io.crossdock.connectors.files;

import static io.crossdock.connectors.Fixtures.ABSENT;
import static io.crossdock.connectors.Fixtures.FORMATS;
import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.into;
import static io.crossdock.connectors.Fixtures.itemsWithVariants;
import static io.crossdock.connectors.Fixtures.json;
import static io.crossdock.connectors.Fixtures.layout;
import static io.crossdock.connectors.Fixtures.load;
import static io.crossdock.connectors.Fixtures.numbered;
import static io.crossdock.connectors.Fixtures.plan;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.row;
import static io.crossdock.connectors.Fixtures.shape;
import static io.crossdock.connectors.TestChange.disable;
import static io.crossdock.connectors.TestChange.insert;
import static io.crossdock.connectors.TestChange.update;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Fixtures;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.TargetContract;
import io.crossdock.connectors.TestFetch;
import io.crossdock.connectors.TestLoad;
import io.crossdock.platform.Json;
import io.crossdock.records.Input;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every target does that takes files. */
public abstract class FileTargetContract<S> extends TargetContract<S> {
    protected static final Row MUG = row("K1", "Mug", "1");
    protected static final Row CUP = row("K2", "Cup", "2");

    @TempDir
    protected Path files;

    protected Path outbox;

    @BeforeEach
    void createOutbox() throws IOException {
        outbox = Files.createDirectories(files.resolve("main/outbox"));
    }

    @Override
    protected List<List<String>> received() throws IOException {
        List<List<String>> records = new ArrayList<>();
        for (String name :
                names().stream().filter(name -> name.endsWith(".csv")).toList()) {
            CsvReader.builder().ofCsvRecord(Files.readString(outbox.resolve(name))).stream()
                    .skip(1)
                    .forEach(record -> records.add(record.getFields().stream()
                            .map(v -> v.isEmpty() ? null : v)
                            .toList()));
        }
        return records;
    }

    protected List<String> names() {
        return Stream.of(outbox.toFile().list()).sorted().toList();
    }

    @Test
    void byDefaultFilesSortInTheOrderOfTheirDeliveries() {
        deliver(subscriber.delivery(9, plan, MUG));
        Layout offers = new Layout(plan, "offers", Schema.Type.DELTA, Handover.APPEND, shape(ITEM));
        deliver(10, TestLoad.of(offers, insert("K1", "Mug", "1")));

        assertThat(names())
                .containsExactly("shop-000000000009-products-item-e9.csv", "shop-000000000010-offers-item-e10.csv");
    }

    @Test
    void aPositionThatComesAgainDoesNotOverwriteTheFileOfAnotherDelivery() {
        Plan byPosition = into("{table}-{position}.csv.gz");

        deliver(subscriber.delivery(1, byPosition, MUG));
        deliver(subscriber.delivery(1, byPosition, MUG));
        deliver(subscriber.delivery(2, byPosition, CUP));
        deliver(subscriber.delivery(2, byPosition, CUP));

        assertThat(names()).containsExactly("item-000000000007.csv.gz", "item-000000000007_e2.csv.gz");
    }

    @Test
    void aFixedNameIsReplacedByEachDelivery() throws IOException {
        Plan snapshot = into("{topic}/{table}.json.gz");

        deliver(subscriber.delivery(1, snapshot, MUG));
        deliver(subscriber.delivery(2, snapshot, CUP));

        try (InputStream file = new GZIPInputStream(Files.newInputStream(outbox.resolve("products/item.json.gz")))) {
            assertThat(Json.MAPPER.readTree(file)).isEqualTo(json("[{'sku': 'K2', 'title': 'Cup', 'price': 2}]"));
        }
    }

    @Test
    void nothingShowsWhileFilesAreWrittenOrAfterAFailure() {
        Iterable<Row> breaking = () -> {
            assertThat(names()).allMatch(name -> name.startsWith("."));
            throw new IllegalStateException("damaged");
        };
        Delivery delivery = subscriber.delivery(
                1, load(plan, ITEM, () -> numbered(10_000).iterator()), load(into("b.csv"), ITEM, breaking));

        assertThatThrownBy(() -> deliver(delivery)).hasMessage("damaged");
        assertThat(names()).isEmpty();
    }

    @Test
    void aNodeThatFreezesAtTheLastMomentCannotPutAnOldSnapshotOverANewOne() throws IOException {
        Delivery newer = subscriber.delivery(2, into("all.csv"), CUP);
        AtomicInteger confirmations = new AtomicInteger();
        subscriber.lease = () -> {
            if (confirmations.incrementAndGet() == 2) {
                deliver(newer);
            }
        };

        assertThatThrownBy(() -> deliver(subscriber.delivery(1, into("all.csv"), MUG)))
                .isInstanceOf(ConnectorFailure.class);
        assertThat(received()).containsExactly(List.of("K2", "Cup", "2"));
    }

    @Test
    void twoPlansCannotWriteOneFile() {
        Delivery.Load load = load(into("{event}.csv"), ITEM, List.of(MUG));

        assertThatThrownBy(() -> deliver(subscriber.delivery(1, load, load)))
                .hasMessageStartingWith("Two plans write the file e1.csv");
        assertThat(names()).isEmpty();
    }

    @Test
    void aSignalWritesAMarkerAndLeavesTheSnapshotAlone() throws IOException {
        deliver(subscriber.delivery(1, into("all.csv"), MUG));
        subscriber.attributes = json("{'batch': 42}");

        deliver(subscriber.signal(2, into("all.csv")));

        assertThat(received()).hasSize(1);
        assertThat(json(Files.readString(outbox.resolve("shop-000000000002-products-signal-e2.json")))
                        .get("data"))
                .isEqualTo(subscriber.attributes);
    }

    private String content(String name) throws IOException {
        return Files.readString(outbox.resolve(name)).replace('"', '\'');
    }

    private List<String> readBack(String name) {
        TestFetch reader = new TestFetch(Fixtures.spec(""));
        reader.publish(null, publication -> {
            try (InputStream file = Files.newInputStream(outbox.resolve(name))) {
                publication.accept(
                        new Input.Bytes(file, FORMATS.mediaTypeOfFile(name).orElseThrow(), null));
            }
            return null;
        });
        return reader.publications.get(0);
    }

    private static TestLoad snapshot(String name, Change... changes) {
        return TestLoad.of(layout(into(name), shape(ITEM), Handover.STATE), changes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'into': 'all.csv'                        | DELTA | STATE
            'into': '{topic}-{table}.csv'            | FULL  | STATE
            'into': '{event}.csv'                    | FULL  | SNAPSHOT
            'into': '{position}.csv'                 | DELTA | APPEND
            'into': '{event}.csv', 'send': 'always'  | FULL  | SNAPSHOT
            'send': 'changes'                        | FULL  | CHANGES
            """)
    void theNameDecidesWhatAFileHolds(String keys, Schema.Type topic, Handover expected) {
        assertThat(target().handover(plan(keys), topic)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'send': 'changes', 'removedItem': 'delete'  | removedItem
            'removedItem': {'disable': {'price': 0}}    | removedItem
            'into': 'all.csv', 'send': 'changes'        | into
            'into': 'all.csv', 'mode': 'append'         | into
            'children': {'variant': {}}                 | children
            'newItem': 'skip'                           | newItem
            'counterpart': 'id'                         | counterpart
            """)
    void whatAFileCannotSayIsRefused(String keys, String place) {
        Layout layout = layout(plan(keys), shape(ITEM), target().handover(plan(keys), Schema.Type.FULL));

        assertThat(problems(found -> target().check(layout, found)))
                .singleElement()
                .asString()
                .startsWith(place + ": ");
    }

    @Test
    void aFileOfChangesHoldsWritesThenDisabledRecordsAndIsLeftOutIfThereAreNone() throws IOException {
        Plan changes = plan("'into': '{event}.jsonl', 'send': 'changes', 'newItem': 'skip'");

        TestLoad load = deliver(
                1,
                TestLoad.of(changes, disable("K0", ABSENT, "0"), update("K1", "Mug", "1"), insert("K2", "Cup", "2")));
        deliver(2, TestLoad.of(changes));

        assertThat(load.results()).containsExactly("K0 REMOVED", "K1 UPDATED", "K2 MISSING");
        assertThat(names()).containsExactly("e1.jsonl");
        assertThat(content("e1.jsonl")).isEqualTo("{'sku':'K1','title':'Mug','price':1}\n{'sku':'K0','price':0}\n");
    }

    @Test
    void jsonAndXmlNestChildrenAndAChildThatXmlCannotCarryRefusesItsParent() throws IOException {
        TestLoad[] loads = Stream.of("all.json", "all.xml")
                .map(name -> TestLoad.of(
                        layout(into(name), itemsWithVariants(), Handover.STATE),
                        insert("K1", ABSENT, ABSENT).with(row("S", "4"), row("M", null)),
                        insert("K2", ABSENT, ABSENT).with(row("\u0001", "1"))))
                .toArray(TestLoad[]::new);

        deliver(subscriber.delivery(1, loads));

        assertThat(Stream.of("a.json", "a.jsonl.gz", "a.xml", "a.csv", "a.xlsx"))
                .map(name -> target().nests(into(name)))
                .containsExactly(true, true, true, false, false);
        assertThat(content("all.json"))
                .startsWith("[{'sku':'K1','variants':[{'size':'S','stock':4},{'size':'M','stock':null}]},{'sku':'K2'");
        assertThat(content("all.xml"))
                .contains("<item><sku>K1</sku><variants><size>S</size><stock>4</stock></variants><variants>")
                .doesNotContain("K2");
        assertThat(loads[1].receipt("K2").reason()).contains("'size' of variants", "U+0001");
    }

    @ParameterizedTest
    @ValueSource(strings = {"all.xml", "all.xlsx"})
    void aRecordThatTheFormatCannotCarryIsRefusedAndNeverEmptiesTheFile(String name) throws IOException {
        Change bad = insert("K2", "\u0001".repeat(40_000), "2");

        TestLoad load = deliver(1, snapshot(name, insert("K1", "Mug", "1"), bad, insert("K3", "Pot", "3")));
        assertThat(deliver(2, snapshot(name, bad)).results()).containsExactly("K2 REFUSED");

        assertThat(load.results()).containsExactly("K1 INSERTED", "K2 REFUSED", "K3 INSERTED");
        assertThat(load.receipt("K2").reason()).contains("title");
        assertThat(readBack(name)).hasToString("[[K1, Mug, 1], [K3, Pot, 3]]");
    }

    @Test
    void anEmptySnapshotIsAFileWithItsHeader() throws IOException {
        deliver(1, snapshot("all.csv"));

        assertThat(content("all.csv")).isEqualTo("sku,title,price\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"items.pdf", "items.gz", "{date}.csv", "items/", "../a.csv", "/a.csv"})
    void aPatternNeedsKnownPlaceholdersAndAKnownFormat(String pattern) {
        assertThat(problems(found -> target().check(layout(into(pattern), shape(ITEM), Handover.STATE), found)))
                .singleElement()
                .asString()
                .startsWith("into: ");
    }
}
