package io.crossdock.records.json;

import com.fasterxml.jackson.core.JsonGenerator;
import io.crossdock.records.Content;
import io.crossdock.records.Output;
import io.crossdock.records.RecordFormat;
import io.crossdock.records.Upload;
import io.crossdock.records.writing.Nested;
import io.crossdock.records.writing.Tree;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** One object a line. */
@ApplicationScoped
public class JsonLinesFormat implements RecordFormat {
    @Override
    public List<String> mediaTypes() {
        return List.of("application/x-ndjson", "application/ndjson", "application/jsonl", "application/x-jsonlines");
    }

    @Override
    public List<String> extensions() {
        return List.of("jsonl", "ndjson");
    }

    @Override
    public Content open(Upload file) throws IOException {
        return new JsonTree(file, Content.Tree.Layout.SEQUENCE);
    }

    @Override
    public boolean nests() {
        return true;
    }

    @Override
    public void write(Output output, OutputStream out) throws IOException {
        try (Tree tree = Tree.of(output.data(), output.table());
                JsonGenerator json = NestedRows.generator(out).setRootValueSeparator(null)) {
            NestedRows rows = new NestedRows(tree.family());
            for (Nested record : tree.records()) {
                rows.write(record, json);
                json.writeRaw('\n');
            }
        }
    }
}
