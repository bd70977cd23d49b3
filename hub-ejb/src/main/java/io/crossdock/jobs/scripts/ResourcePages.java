package io.crossdock.jobs.scripts;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.util.RawValue;
import io.crossdock.jobs.tasks.Payloads;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.output.ProxyWriter;
import org.jspecify.annotations.Nullable;

/** A resource as a script fetches it, a page at a time. */
record ResourcePages(Closeable source, NextPage next) {
    private static final int PAGE_CHARS = 1 << 16;

    interface NextPage {
        /** Null after the last. */
        @Nullable
        Object get() throws IOException;
    }

    static ResourcePages ofText(Path file) throws IOException {
        Reader reader = Files.newBufferedReader(file);
        return new ResourcePages(reader, () -> {
            char[] page = new char[PAGE_CHARS];
            int length = reader.read(page);
            return length < 0 ? null : new String(page, 0, length);
        });
    }

    /** Pieces of the JSON's text. */
    static ResourcePages ofJson(Path file) throws IOException {
        JsonParser parser = Json.MAPPER.createParser(file.toFile());
        StringWriter text = new StringWriter();
        JsonGenerator json = Json.MAPPER.createGenerator(text);
        return new ResourcePages(parser, () -> {
            text.getBuffer().setLength(0);
            while (text.getBuffer().length() < PAGE_CHARS && parser.nextToken() != null) {
                PortableNumbers.copyToken(parser, json);
            }
            json.flush();
            return text.getBuffer().isEmpty() ? null : text.toString();
        });
    }

    /** Arrays of the elements of a JSON array. */
    static ResourcePages ofElements(Path file) throws IOException {
        JsonParser parser = Json.MAPPER.createParser(file.toFile());
        return new ResourcePages(parser, () -> {
            if (parser.isClosed()) {
                return null;
            }
            if (!parser.hasCurrentToken() && parser.nextToken() != JsonToken.START_ARRAY) {
                throw Refusal.invalid("each() needs a resource that is a JSON array");
            }
            return elements(parser);
        });
    }

    private static RawValue elements(JsonParser parser) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = Json.MAPPER.createGenerator(bounded(text))) {
            json.writeStartArray();
            while (text.getBuffer().length() < PAGE_CHARS && !parser.isClosed()) {
                if (parser.nextToken() == JsonToken.END_ARRAY) {
                    parser.close();
                } else {
                    PortableNumbers.copyValue(parser, json);
                }
            }
        }
        return new RawValue(text.toString());
    }

    /** A page is made on the hub's heap, and holds whole elements. */
    private static Writer bounded(StringWriter page) {
        return new ProxyWriter(page) {
            @Override
            protected void beforeWrite(int length) {
                if (page.getBuffer().length() + length > Payloads.MAX_BYTES) {
                    throw Refusal.tooLarge("An element of the resource is larger than 16 MiB");
                }
            }
        };
    }
}
