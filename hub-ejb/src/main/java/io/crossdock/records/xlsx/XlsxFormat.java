package io.crossdock.records.xlsx;

import io.crossdock.records.Content;
import io.crossdock.records.Output;
import io.crossdock.records.RecordFormat;
import io.crossdock.records.Upload;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sheet for each table. */
@ApplicationScoped
public class XlsxFormat implements RecordFormat {
    public static final String MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    @Override
    public List<String> mediaTypes() {
        return List.of(MEDIA_TYPE);
    }

    @Override
    public List<String> extensions() {
        return List.of("xlsx", "xlsm");
    }

    /** A ZIP archive is read from its end, so it goes to disk first. */
    @Override
    public Content open(Upload upload) throws IOException {
        Path file = Files.createTempFile("crossdock-", ".xlsx");
        try {
            try (OutputStream copy = Files.newOutputStream(file)) {
                upload.bytes().transferTo(copy);
            }
            return new XlsxGrid(file);
        } catch (IOException | RuntimeException e) {
            Files.delete(file);
            throw e;
        }
    }

    @Override
    public @Nullable String objection(String value) {
        return XlsxOutput.objection(value);
    }

    @Override
    public void write(Output output, OutputStream out) throws IOException {
        XlsxOutput.write(output, out);
    }
}
