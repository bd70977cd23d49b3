package io.crossdock.records.json;

import com.fasterxml.jackson.core.JsonGenerator;
import io.crossdock.records.Content;
import io.crossdock.records.Output;
import io.crossdock.records.RecordFormat;
import io.crossdock.records.Upload;
import io.crossdock.records.writing.Tree;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** An array of objects. */
@ApplicationScoped
public class JsonFormat implements RecordFormat {
    @Override
    public List<String> mediaTypes() {
        return List.of("application/json", "text/json");
    }

    @Override
    public List<String> extensions() {
        return List.of("json");
    }

    @Override
    public Content open(Upload file) throws IOException {
        return new JsonTree(file, Content.Tree.Layout.DOCUMENT);
    }

    @Override
    public boolean nests() {
        return true;
    }

    @Override
    public void write(Output output, OutputStream out) throws IOException {
        try (Tree tree = Tree.of(output.data(), output.table());
                JsonGenerator json = NestedRows.generator(out)) {
            new NestedRows(tree.family()).writeArray(tree.records(), json);
        }
    }
}
