package io.crossdock.records.csv;

import io.crossdock.records.Content;
import io.crossdock.records.Output;
import io.crossdock.records.RecordFormat;
import io.crossdock.records.Upload;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes tabs, and reads any usual separator. */
@ApplicationScoped
public class TsvFormat implements RecordFormat {
    @Override
    public List<String> mediaTypes() {
        return List.of("text/tab-separated-values");
    }

    @Override
    public List<String> extensions() {
        return List.of("tsv", "tab");
    }

    @Override
    public Content open(Upload file) throws IOException {
        return new CsvGrid(file.text(), "\t,;|");
    }

    @Override
    public void write(Output output, OutputStream out) throws IOException {
        CsvOutput.write(output, '\t', out);
    }
}
