package io.crossdock.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** What to upload, gzipped or not. It is streamed, never held in memory. */
public final class Data {
    private interface Source {
        InputStream open() throws IOException;
    }

    private static final long ONE_PASS = -1;

    private final Source source;
    private final long length;
    private final String contentType;
    private final @Nullable String table;
    private final LongConsumer progress;

    private Data(Source source, long length, String contentType, @Nullable String table, LongConsumer progress) {
        this.source = source;
        this.length = length;
        this.contentType = contentType;
        this.table = table;
        this.progress = progress;
    }

    private Data(Source source, long length, String contentType) {
        this(source, length, contentType, null, bytes -> {});
    }

    /** The extension tells the format. */
    public static Data of(Path file) {
        return of(
                file,
                Format.of(file)
                        .orElseThrow(
                                () -> new IllegalArgumentException("The name " + file + " does not tell its format")));
    }

    public static Data of(Path file, Format format) {
        try {
            long size = Files.size(file);
            if (Files.isDirectory(file)) {
                throw new FileSystemException(file.toString(), null, "it is a folder");
            }
            return new Data(
                    () -> Files.newInputStream(file), Files.isRegularFile(file) ? size : ONE_PASS, format.mediaType());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Data of(String text, Format format) {
        return of(text.getBytes(UTF_8), format.mediaType() + "; charset=UTF-8");
    }

    public static Data of(byte[] bytes, String contentType) {
        return new Data(() -> new ByteArrayInputStream(bytes), bytes.length, contentType);
    }

    /** The call closes the stream, and is not retried, because a stream can be read only once. */
    public static Data of(InputStream stream, Format format) {
        return new Data(() -> stream, ONE_PASS, format.mediaType());
    }

    /** Names the table that this data is for, where the topic has several. */
    public Data inTable(String name) {
        return new Data(source, length, contentType, name, progress);
    }

    public Data inCharset(Charset charset) {
        return new Data(source, length, contentType.split(";", 2)[0] + "; charset=" + charset.name(), table, progress);
    }

    /** Tells the listener, on another thread, how many bytes have been sent so far. */
    public Data reportingTo(LongConsumer listener) {
        return new Data(source, length, contentType, table, listener);
    }

    /** In bytes, or -1 for a stream or a pipe. */
    public long length() {
        return length;
    }

    boolean isRepeatable() {
        return length != ONE_PASS;
    }

    String contentType() {
        return contentType;
    }

    @Nullable
    String table() {
        return table;
    }

    Sending send() {
        try {
            return new Sending(source.open(), length, progress);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
