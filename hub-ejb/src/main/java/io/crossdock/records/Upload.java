package io.crossdock.records;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file's bytes, decompressed and within the size limit.
 *
 * @param charset the stated one, if any
 */
public record Upload(InputStream bytes, @Nullable Charset charset) {
    private static final int BUFFER = 1 << 16;

    static Upload of(InputStream stream, @Nullable Charset charset) throws IOException {
        BufferedInputStream raw = new BufferedInputStream(stream);
        raw.mark(2);
        boolean gzipped = (raw.read() | raw.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        raw.reset();
        return new Upload(new Measured(gzipped ? new GZIPInputStream(new NeverDry(raw), BUFFER) : raw), charset);
    }

    /** Decodes by the byte-order mark, else by the stated charset, else as UTF-8, and fails on bytes that do not fit. */
    public Reader text() throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(CloseShieldInputStream.wrap(bytes))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset unmarked = charset == null ? StandardCharsets.UTF_8 : charset;
        return new InputStreamReader(
                in, (in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : unmarked).newDecoder());
    }

    /** Reads what the format has left, which also verifies a gzip checksum. */
    void drain() throws IOException {
        try (InputStream rest = bytes) {
            rest.transferTo(OutputStream.nullOutputStream());
        }
    }

    private static final class Measured extends ProxyInputStream {
        private long size;

        Measured(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int count) {
            if (count < 0 && size == 0) {
                throw BadData.ofFile("The file is empty: it has no bytes");
            }
            size += Math.max(count, 0);
            Limits.FILE.check(size);
        }
    }

    /** Some JDKs look for a further gzip member only if bytes are available, and so cut a slow upload short. */
    private static final class NeverDry extends ProxyInputStream {
        NeverDry(InputStream in) {
            super(in);
        }

        @Override
        public int available() {
            return 1;
        }
    }
}
