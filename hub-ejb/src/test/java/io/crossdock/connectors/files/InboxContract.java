package io.crossdock.connectors.files;

import static io.crossdock.connectors.Fixtures.FORMATS;
import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.SCHEMA;
import static io.crossdock.connectors.Fixtures.data;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.spec;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.connectors.SourceContract;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Output;
import io.crossdock.records.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every source of files does. */
public abstract class InboxContract<S> extends SourceContract<S> {
    @TempDir
    protected Path root;

    protected Path inbox;

    protected InboxContract() {
        super(spec(""));
    }

    @BeforeEach
    void createInbox() throws IOException {
        inbox = Files.createDirectories(root.resolve("main/inbox"));
    }

    @Override
    protected void offer(List<Row> rows) throws IOException {
        try (OutputStream out = Files.newOutputStream(inbox.resolve("items.csv"))) {
            FORMATS.write(new Output(data(rows), ITEM, "text/csv", Output.Audience.MACHINE), out);
        }
    }

    /** The file's time is long before the hub's. */
    protected void arrive(String name, long second, String key) {
        try {
            Path file = Files.writeString(inbox.resolve(name), "sku,price\n" + key + ",1\n");
            Files.setLastModifiedTime(file, FileTime.from(second, TimeUnit.SECONDS));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void append(String name, String text) {
        try {
            Files.writeString(inbox.resolve(name), text, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    protected List<String> files() throws IOException {
        try (Stream<Path> all = Files.walk(inbox)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> inbox.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }

    @Test
    void filesArePublishedOldestFirstAndOnceAndMovedToDone() throws IOException {
        arrive("a.csv", 30, "A");
        arrive("b.csv", 10, "B");
        arrive("c.csv", 20, "C");

        run();
        run();

        assertThat(fetch.keys()).isEqualTo("[[B], [C], [A]]");
        assertThat(files()).containsExactly("done/a.csv", "done/b.csv", "done/c.csv");
    }

    @Test
    void otherNamesTemporaryNamesAndLinksAreLeftAlone() throws IOException {
        fetch.spec = spec("'files': '*stock_??*.csv*', 'done': 'archive/stock'");
        Stream.of(
                        ".stock_01.csv",
                        "~stock_01.csv",
                        "stock_01.csv.part",
                        "stock_01.csv.TMP",
                        "stock_1.csv",
                        "price_01.csv")
                .forEach(name -> arrive(name, 10, "X"));
        Files.createSymbolicLink(
                inbox.resolve("stock_03.csv"), Files.writeString(root.resolve("other.csv"), "sku\nX\n"));
        arrive("stock_02.csv", 10, "A");

        run();

        assertThat(fetch.keys()).isEqualTo("[[A]]");
        assertThat(files()).hasSize(8).contains("archive/stock/stock_02.csv");
    }

    @Test
    void aFileThatIsStillGrowingWaitsHoweverOldItsTimeIs() {
        arrive("a.csv", 10, "A");
        fetch.whilePausing = () -> append("a.csv", "B,2\n");
        run();
        assertThat(fetch.publications).isEmpty();

        fetch.whilePausing = () -> {};
        run();
        assertThat(fetch.keys()).isEqualTo("[[A, B]]");
    }

    @Test
    void aLongSettleTimeSpansRunsAndNoFileOvertakesAnOlderOne() {
        fetch.spec = spec("'settle': '10m'");
        arrive("new.csv", 20, "N");
        run();
        fetch.now = fetch.now.plusSeconds(599);
        arrive("old.csv", 10, "O");
        run();
        fetch.now = fetch.now.plusSeconds(599);
        run();
        assertThat(fetch.publications).isEmpty();

        fetch.now = fetch.now.plusSeconds(1);
        run();
        assertThat(fetch.keys()).isEqualTo("[[O], [N]]");
    }

    @Test
    void aMarkerReleasesItsFileAtOnceAndIsRemoved() throws IOException {
        fetch.spec = spec("'marker': '.ok'");
        Instant start = fetch.now;
        arrive("a.csv", 10, "A");
        arrive("b.csv", 20, "B");
        Files.createFile(inbox.resolve("b.csv.ok"));

        run();

        assertThat(fetch.keys()).isEqualTo("[[B]]");
        assertThat(fetch.now).isEqualTo(start);
        assertThat(files()).containsExactly("a.csv", "done/b.csv");
    }

    @Test
    void aFileThatChangesWhileItIsReadPublishesNothingAndStays() throws IOException {
        arrive("a.csv", 10, "A");
        fetch.afterEachRow = () -> {
            fetch.afterEachRow = () -> {};
            append("a.csv", "B,2\n");
        };

        assertThatThrownBy(this::run).hasMessageContaining("'a.csv' changed while it was read");
        assertThat(fetch.publications).isEmpty();
        assertThat(files()).containsExactly("a.csv");
    }

    @Test
    void aBadFileMovesToFailedWithItsReasonAndTheNextGoesOn() throws IOException {
        arrive("bad.csv", 10, "A,cheap\nB");
        arrive("notes.pdf", 20, "X");
        arrive("good.csv", 30, "C");

        run();

        assertThat(fetch.keys()).isEqualTo("[[C]]");
        assertThat(files()).hasSize(5).contains("failed/bad.csv", "failed/notes.pdf", "done/good.csv");
        assertThat(inbox.resolve("failed/bad.csv.reason.txt")).content(UTF_8).contains("Line 2", "price", "cheap");
        assertThat(inbox.resolve("failed/notes.pdf.reason.txt")).content(UTF_8).contains("contentType");
    }

    @Test
    void aRefusalThatIsNotTheFilesFaultLeavesItWhereItIs() throws IOException {
        arrive("a.csv", 10, "A");
        fetch.afterEachRow = () -> {
            throw Refusal.conflict("The topic has changed");
        };

        assertThatThrownBy(this::run).hasMessage("The topic has changed");
        assertThat(files()).containsExactly("a.csv");
    }

    @Test
    void aCrashBetweenPublishingAndMovingDoesNotPublishAgain() throws IOException {
        arrive("a.csv", 10, "A");
        fetch.afterCommit = () -> {
            throw new IllegalStateException("killed");
        };

        assertThatThrownBy(this::run).hasMessage("killed");
        run();

        assertThat(fetch.keys()).isEqualTo("[[A]]");
        assertThat(files()).containsExactly("done/a.csv");
    }

    @Test
    void aFileWithTheNameSizeAndTimeOfAnEarlierOneIsPublishedToo() {
        arrive("stock.csv", 10, "A");
        run();
        arrive("stock.csv", 10, "B");
        run();

        assertThat(fetch.keys()).isEqualTo("[[A], [B]]");
    }

    @Test
    void aNameThatComesAgainIsANewFileAndOverwritesNothing() throws IOException {
        fetch.spec = spec("'contentType': 'text/csv'");
        arrive("feed.dat", 10, "A");
        run();
        arrive("feed.dat", 20, "B");
        fetch.afterCommit = () -> arrive("feed.dat", 30, "C");
        run();
        fetch.afterCommit = () -> {};
        run();

        assertThat(fetch.keys()).isEqualTo("[[A], [B], [C]]");
        assertThat(files()).hasSize(2).allMatch(name -> name.matches("done/(\\d+-)?feed.dat"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'done': '../out'",
                "'failed': '.'",
                "'files': 'sub/*.csv'",
                "'marker': '/x'",
                "'contentType': 'cvs'"
            })
    void badRulesAreRefusedWhenSaved(String keys) {
        assertThat(problems(found -> source().check(spec(keys), SCHEMA, found))).hasSize(1);
    }
}
