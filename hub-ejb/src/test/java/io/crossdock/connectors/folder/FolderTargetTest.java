package io.crossdock.connectors.folder;

import static io.crossdock.connectors.Fixtures.FORMATS;
import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.into;
import static io.crossdock.connectors.Fixtures.json;
import static io.crossdock.connectors.Fixtures.load;
import static io.crossdock.connectors.Fixtures.numbered;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Target;
import io.crossdock.connectors.TargetContract;
import io.crossdock.platform.Json;
import io.crossdock.records.Row;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderTargetTest extends TargetContract<FolderSettings> {
    private static final Row MUG = row("K1", "Mug", "1");
    private static final Row CUP = row("K2", "Cup", "2");

    @TempDir
    Path files;

    private Path outbox;

    @BeforeEach
    void setRoot() throws IOException {
        System.setProperty("HUB_FILES", files.toString());
        outbox = Files.createDirectories(files.resolve("main/outbox"));
    }

    @AfterEach
    void clearRoot() {
        System.clearProperty("HUB_FILES");
    }

    @Override
    protected Target<FolderSettings> target() {
        return new FolderConnector(FORMATS);
    }

    @Override
    protected FolderSettings settings() {
        return new FolderSettings("outbox");
    }

    @Override
    protected FolderSettings brokenSettings() throws IOException {
        Files.writeString(files.resolve("main/file"), "");
        return new FolderSettings("file/below");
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

    private List<String> names() {
        return Stream.of(outbox.toFile().list()).sorted().toList();
    }

    @Test
    void byDefaultFilesSortInTheOrderOfTheirDeliveries() {
        deliver(subscriber.delivery(9, plan, MUG));
        subscriber.topic = "offers";
        deliver(subscriber.delivery(10, plan, MUG));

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

        assertThat(target().replacesAll(snapshot)).isTrue();
        assertThat(target().replacesAll(plan)).isFalse();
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

    @ParameterizedTest
    @ValueSource(strings = {"../acme", "a/../../acme", "/acme", "..\\acme"})
    void aPathCannotLeaveTheAccountsRoot(String path) {
        FolderSettings outside = new FolderSettings(path);

        assertThat(problems(found -> target().check(outside, MAIN, found))).hasSize(1);
        assertThat(problems(found -> target().check(into(path + "/a.csv"), ITEM, found)))
                .hasSize(1);
        assertThatThrownBy(() -> target().deliver(outside, MAIN, subscriber.delivery(1, plan, MUG)))
                .hasMessageContaining("leads out");
    }

    @Test
    void aSymbolicLinkCannotLeaveTheAccountsRoot() throws IOException {
        Path other = Files.createDirectory(files.resolve("main2"));
        Files.createSymbolicLink(outbox.resolve("link"), other);
        Files.createSymbolicLink(outbox.resolve("all.csv"), other.resolve("all.csv"));

        assertThatThrownBy(() -> deliver(subscriber.delivery(1, into("link/deeper/a.csv"), MUG)))
                .hasMessageContaining("leads out");
        deliver(subscriber.delivery(2, into("all.csv"), MUG));

        assertThat(other).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"items.pdf", "items.gz", "{date}.csv", "items/"})
    void aPatternNeedsKnownPlaceholdersAndAKnownFormat(String pattern) {
        assertThat(problems(found -> target().check(into(pattern), ITEM, found)))
                .singleElement()
                .asString()
                .startsWith("into: ");
    }
}
