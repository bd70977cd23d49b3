package io.crossdock.client.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.client.Data;
import io.crossdock.client.Format;
import io.crossdock.client.Request;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A data file, and how to read it. */
final class Input {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "csv, tsv, json, jsonl, xml or xlsx. The default is the file's extension, or csv for standard input.")
    @Nullable
    Format format;

    @Option(
            names = "--charset",
            paramLabel = "NAME",
            description = "The file's charset, such as windows-1252. The default is UTF-8.")
    @Nullable
    Charset charset;

    @Option(names = "--table", paramLabel = "NAME", description = "The table that the file is for.")
    @Nullable
    String table;

    static boolean isStandard(Path file) {
        return file.toString().equals("-");
    }

    /** Streams the file as the body of a call. */
    JsonNode send(Path file, HubCommand command, Function<Data, Request> request) throws IOException {
        Data data = isStandard(file)
                ? Data.of(System.in, requireNonNullElse(format, Format.CSV))
                : Data.of(file, formatOf(file));
        data = charset == null ? data : data.inCharset(charset);
        data = table == null ? data : data.inTable(table);
        long length = data.length();
        try (Progress progress = new Progress("Uploading")) {
            return command.hub().call(request.apply(data.reportingTo(sent -> progress.bytes(sent, length))));
        }
    }

    private Format formatOf(Path file) throws NoSuchFileException {
        if (Files.notExists(file)) {
            throw new NoSuchFileException(file.toString());
        }
        return Optional.ofNullable(format)
                .or(() -> Format.of(file))
                .orElseThrow(() ->
                        new IllegalArgumentException("The name " + file + " does not tell its format. Give --format."));
    }
}
