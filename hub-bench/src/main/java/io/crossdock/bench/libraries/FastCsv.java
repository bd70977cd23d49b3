package io.crossdock.bench.libraries;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.crossdock.bench.data.Products;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** CSV by FastCSV. */
public final class FastCsv implements Library {
    @Override
    public String title() {
        return "CSV";
    }

    @Override
    public String mediaType() {
        return "text/csv";
    }

    @Override
    public void read(InputStream in, Consumer<String[]> rows) throws IOException {
        try (CsvReader<CsvRecord> csv = CsvReader.builder().ofCsvRecord(in)) {
            csv.stream().skip(1).forEach(row -> rows.accept(row.getFields().toArray(String[]::new)));
        }
    }

    @Override
    public void write(Iterable<String[]> rows, OutputStream out) throws IOException {
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out)) {
            csv.writeRecord(Products.COLUMNS);
            rows.forEach(csv::writeRecord);
        }
    }
}
