package io.crossdock.connectors;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.records.Content;
import io.crossdock.records.Input;
import io.crossdock.records.InvalidRow;
import io.crossdock.records.RecordSet;
import io.crossdock.records.Row;
import io.crossdock.records.RowSink;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The hub's side of a source, in memory: it reads with the real formats, and its clock moves only when told. */
public final class TestFetch implements Fetch {
    /** The rows of each publication, such as "[K1, Mug, 1]". */
    public final List<List<String>> publications = new ArrayList<>();

    public SourceSpec spec;
    public Schema schema = Fixtures.SCHEMA;
    public List<RecordSet> recordSets = List.of();
    public JsonNode attributes = Fixtures.json("{}");
    public Instant now = Instant.parse("2027-03-01T02:00:00Z");
    public Runnable whilePausing = () -> {};
    public Runnable afterEachRow = () -> {};
    public Runnable afterCommit = () -> {};

    private final Set<String> identities = new HashSet<>();
    private String position;

    public TestFetch(SourceSpec spec) {
        this.spec = spec;
    }

    /** The first value of each row of each publication. */
    public String keys() {
        return publications.stream()
                .map(rows -> rows.stream()
                        .map(row -> row.substring(1, row.indexOf(',')))
                        .toList())
                .toList()
                .toString();
    }

    @Override
    public SourceSpec spec() {
        return spec;
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public Instant now() {
        return now;
    }

    @Override
    public void pause(Duration duration) {
        whilePausing.run();
        now = now.plus(duration);
    }

    @Override
    public JsonNode attributes() {
        return attributes;
    }

    @Override
    public String position() {
        return position;
    }

    @Override
    public void remember(String position) {
        this.position = position;
    }

    @Override
    public void publish(String identity, Content content) {
        if (identity != null && identities.contains(identity)) {
            return;
        }
        List<String> rows = new ArrayList<>();
        try {
            String reached = content.writeTo(input -> read(input, rows));
            position = reached == null ? position : reached;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        identities.add(identity);
        publications.add(rows);
        afterCommit.run();
    }

    private void read(Input input, List<String> rows) {
        try {
            Fixtures.FORMATS.read(input, schema, recordSets, new RowSink() {
                @Override
                public void accept(Table table, Row row) {
                    rows.add(row.toString());
                    afterEachRow.run();
                }

                @Override
                public void invalid(InvalidRow row) {
                    throw row.asRefusal();
                }

                @Override
                public void covers(Table table) {}

                @Override
                public void filtered() {}

                @Override
                public void ignored(String column) {}
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
