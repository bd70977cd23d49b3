package io.crossdock.client;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The formats of data. */
public enum Format {
    CSV("text/csv", "csv|txt|psv"),
    TSV("text/tab-separated-values", "tsv|tab"),
    JSON("application/json", "json"),
    JSONL("application/x-ndjson", "jsonl|ndjson"),
    XML("application/xml", "xml"),
    XLSX("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "xlsx|xlsm");

    private final String mediaType;
    private final String extensions;

    Format(String mediaType, String extensions) {
        this.mediaType = mediaType;
        this.extensions = extensions;
    }

    public String mediaType() {
        return mediaType;
    }

    /** By the file's extension, which {@code .gz} may follow. */
    public static Optional<Format> of(Path file) {
        return Stream.of(values())
                .filter(format -> file.toString().matches("(?is).*\\.(" + format.extensions + ")(\\.gz)?"))
                .findFirst();
    }
}
