package io.crossdock.records.formats;

import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.Input;
import io.crossdock.records.Output;
import io.crossdock.records.RecordFormat;
import io.crossdock.records.RecordSet;
import io.crossdock.records.RowSink;
import io.crossdock.records.Schema;
import io.crossdock.records.Upload;
import io.crossdock.records.inference.Inference;
import io.crossdock.records.inference.Proposal;
import io.crossdock.records.reading.RecordSetReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipException;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** Reads and writes records in every format. All ways into and out of the hub come through here. */
@ApplicationScoped
public class Formats {
    private final List<RecordFormat> formats;

    /** For the container's proxy. */
    protected Formats() {
        this(List.of());
    }

    @Inject
    Formats(Instance<RecordFormat> found) {
        this(found.stream().toList());
    }

    public Formats(List<RecordFormat> formats) {
        this.formats = formats.stream()
                .sorted(Comparator.comparing(format -> format.extensions().get(0)))
                .toList();
    }

    /**
     * Reads the input to its end, and leaves it open. Without record sets it feeds the input's table, the tables that
     * it names itself, or the only root table, each with its nested children.
     *
     * @throws Refusal {@link BadData} if the file cannot be read at all; also past a limit and for an unknown format
     * @throws IOException only if the stream or the hub's own disk fails
     */
    public void read(Input input, Schema schema, List<RecordSet> recordSets, RowSink sink) throws IOException {
        IOFunction<Content, RowSink> reading = content -> {
            RecordSetReader.read(content, input.table(), schema, recordSets, sink);
            return sink;
        };
        if (input instanceof Input.Bytes file) {
            open(file, statedCharset(recordSets), reading);
        } else {
            reading.apply(new CellGrid((Input.Cells) input));
        }
    }

    /** Proposes a topic from all of a sample. The input's table, if any, names the proposed root table. */
    public Proposal infer(Input.Bytes sample) throws IOException {
        return open(sample, null, content -> Inference.of(content, sample.table()));
    }

    /** Leaves the stream open. */
    public void write(Output output, OutputStream out) throws IOException {
        format(output.mediaType()).write(output, out);
    }

    public List<String> mediaTypes() {
        return formats.stream().map(format -> format.mediaTypes().get(0)).toList();
    }

    public Optional<String> mediaTypeOfFile(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        String extension = FilenameUtils.getExtension(name);
        return formats.stream()
                .filter(format -> format.extensions().contains(extension))
                .map(format -> format.mediaTypes().get(0))
                .findFirst();
    }

    /** Without a dot. */
    public String extensionOf(String mediaType) {
        return format(mediaType).extensions().get(0);
    }

    /** Adds what is wrong with the record sets to problems that are positioned at {@code recordSets}. */
    public void check(List<RecordSet> sets, Schema schema, Problems problems) {
        String first = statedCharset(sets);
        for (int i = 0; i < sets.size(); i++) {
            String name = sets.get(i).charset();
            try {
                if (name != null && first != null && !ContentType.charset(name).equals(ContentType.charset(first))) {
                    problems.at(i).at("charset").add("a file has one charset, and another record set says " + first);
                }
            } catch (Refusal unknown) {
                problems.at(i).at("charset").add(unknown.getMessage());
            }
        }
        RecordSetReader.check(sets, schema, problems);
    }

    private static @Nullable String statedCharset(List<RecordSet> sets) {
        return sets.stream()
                .map(RecordSet::charset)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private <T> T open(Input.Bytes file, @Nullable String stated, IOFunction<Content, T> use) throws IOException {
        ContentType type = ContentType.parse(file.contentType());
        RecordFormat format = format(type.mediaType());
        String charset = stated == null ? type.charsetName() : stated;
        WatchedStream stream = new WatchedStream(file.stream());
        try {
            Upload upload = new Upload(Unpacked.of(stream), charset == null ? null : ContentType.charset(charset));
            try (InputStream bytes = upload.bytes();
                    Content content = format.open(upload)) {
                T result = use.apply(content);
                // What the format has left holds the checksum of a gzip file.
                bytes.transferTo(OutputStream.nullOutputStream());
                stream.rethrowFailure();
                return result;
            }
        } catch (IOException | UncheckedIOException | BadData e) {
            stream.rethrowFailure();
            refuseIfDamaged(e, charset);
            throw e;
        }
    }

    private static void refuseIfDamaged(Exception failure, @Nullable String charset) {
        Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
        if (cause instanceof CharacterCodingException || cause instanceof CharConversionException) {
            throw BadData.ofFile(
                    "The file is not valid " + (charset == null ? "UTF-8" : charset)
                            + ". State its charset, such as windows-1252, in the content type or as the record set's 'charset'");
        }
        if (cause instanceof ZipException || cause instanceof EOFException) {
            throw BadData.ofFile("The compressed file is damaged or cut short");
        }
    }

    public RecordFormat format(String contentType) {
        String mediaType = ContentType.parse(contentType).mediaType();
        return formats.stream()
                .filter(format -> format.mediaTypes().contains(mediaType))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.UNSUPPORTED_FORMAT,
                        "'" + mediaType + "' is not a data format; use one of " + String.join(", ", mediaTypes())));
    }
}
