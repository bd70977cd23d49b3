package io.crossdock.records.xml;

import io.crossdock.records.Content;
import io.crossdock.records.Output;
import io.crossdock.records.RecordFormat;
import io.crossdock.records.Upload;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An element for each record, with one inside it for each field and each child. */
@ApplicationScoped
public class XmlFormat implements RecordFormat {
    @Override
    public List<String> mediaTypes() {
        return List.of("application/xml", "text/xml");
    }

    @Override
    public List<String> extensions() {
        return List.of("xml");
    }

    @Override
    public Content open(Upload file) throws IOException {
        return new XmlTree(new XmlEvents(file));
    }

    @Override
    public boolean nests() {
        return true;
    }

    @Override
    public @Nullable String objection(String value) {
        return XmlRows.objection(value);
    }

    @Override
    public void write(Output output, OutputStream out) throws IOException {
        XmlOutput.write(output, out);
    }
}
