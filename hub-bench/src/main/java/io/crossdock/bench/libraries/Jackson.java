package io.crossdock.bench.libraries;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.crossdock.bench.data.Products;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** JSON and JSON Lines by Jackson's streaming API. */
public enum Jackson implements Library {
    ARRAY("JSON", "application/json"),
    LINES("JSON Lines", "application/x-ndjson");

    private static final JsonFactory FACTORY = new JsonFactory().setRootValueSeparator("\n");

    private final String title;
    private final String mediaType;

    Jackson(String title, String mediaType) {
        this.title = title;
        this.mediaType = mediaType;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String mediaType() {
        return mediaType;
    }

    @Override
    public void read(InputStream in, Consumer<String[]> rows) throws IOException {
        try (JsonParser json = FACTORY.createParser(in)) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    String[] row = new String[Products.COLUMNS.size()];
                    for (int column = 0; json.nextValue() != JsonToken.END_OBJECT; column++) {
                        row[column] = json.getText();
                    }
                    rows.accept(row);
                }
            }
        }
    }

    @Override
    public void write(Iterable<String[]> rows, OutputStream out) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            if (this == ARRAY) {
                json.writeStartArray();
            }
            for (String[] row : rows) {
                write(row, json);
            }
            if (this == ARRAY) {
                json.writeEndArray();
            }
        }
    }

    private static void write(String[] row, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (int column = 0; column < row.length; column++) {
            json.writeFieldName(Products.COLUMNS.get(column));
            switch (Products.type(column)) {
                case INTEGER, DECIMAL -> json.writeNumber(row[column]);
                case BOOLEAN -> json.writeBoolean(row[column].equals("true"));
                default -> json.writeString(row[column]);
            }
        }
        json.writeEndObject();
    }
}
