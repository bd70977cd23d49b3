package io.crossdock.records.csv;

import io.crossdock.records.Content;
import io.crossdock.records.Output;
import io.crossdock.records.RecordFormat;
import io.crossdock.records.Upload;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes commas, and reads any usual separator. */
@ApplicationScoped
public class CsvFormat implements RecordFormat {
    @Override
    public List<String> mediaTypes() {
        return List.of("text/csv", "application/csv");
    }

    @Override
    public List<String> extensions() {
        return List.of("csv", "txt", "psv");
    }

    @Override
    public Content open(Upload file) throws IOException {
        return new CsvGrid(file.text(), ",;\t|");
    }

    @Override
    public void write(Output output, OutputStream out) throws IOException {
        CsvOutput.write(output, ',', out);
    }
}
