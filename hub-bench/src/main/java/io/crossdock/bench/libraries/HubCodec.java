package io.crossdock.bench.libraries;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.crossdock.bench.data.Products;
import io.crossdock.records.DataSet;
import io.crossdock.records.Input;
import io.crossdock.records.InvalidRow;
import io.crossdock.records.Output;
import io.crossdock.records.Row;
import io.crossdock.records.RowSink;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import io.crossdock.records.csv.CsvFormat;
import io.crossdock.records.formats.Formats;
import io.crossdock.records.json.JsonFormat;
import io.crossdock.records.json.JsonLinesFormat;
import io.crossdock.records.xlsx.XlsxFormat;
import io.crossdock.records.xml.XmlFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;

/** One format as the hub reads and writes it, in this process. */
public record HubCodec(String mediaType) implements Codec {
    private static final Formats FORMATS = new Formats(
            List.of(new CsvFormat(), new JsonFormat(), new JsonLinesFormat(), new XmlFormat(), new XlsxFormat()));
    private static final Schema SCHEMA = new Schema(1, Schema.Type.FULL, List.of(Products.TABLE));

    @Override
    public void read(InputStream in, Consumer<String[]> rows) throws IOException {
        FORMATS.read(new Input.Bytes(in, mediaType, null), SCHEMA, List.of(), new Sink(rows));
    }

    @Override
    public void write(Iterable<String[]> rows, OutputStream out) throws IOException {
        FORMATS.write(new Output(new Data(SCHEMA, rows), Products.TABLE, mediaType, Output.Audience.MACHINE), out);
    }

    private record Data(Schema schema, Iterable<String[]> values) implements DataSet {
        @Override
        public Iterable<Row> rows(Table table) {
            return Iterables.transform(values, row -> Row.of(1, row));
        }
    }

    private record Sink(Consumer<String[]> rows) implements RowSink {
        @Override
        public void covers(Table table) {}

        @Override
        public void accept(Table table, Row row) {
            String[] values = new String[row.size()];
            for (int field = 0; field < values.length; field++) {
                values[field] = requireNonNull(row.value(field));
            }
            rows.accept(values);
        }

        @Override
        public void filtered() {
            throw new IllegalStateException("The hub left out a row");
        }

        @Override
        public void invalid(InvalidRow row) {
            throw new IllegalStateException("The hub refused a row: " + row);
        }

        @Override
        public void ignored(String column) {
            throw new IllegalStateException("The hub ignored the column " + column);
        }
    }
}
