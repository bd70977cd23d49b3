package io.crossdock.records.formats;

import io.crossdock.records.BadData;
import io.crossdock.records.Limits;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** A file's bytes, decompressed if they are gzip, neither none nor too many. */
final class Unpacked {
    private static final int BUFFER = 1 << 16;

    private Unpacked() {}

    static InputStream of(InputStream stream) throws IOException {
        BufferedInputStream raw = new BufferedInputStream(stream);
        raw.mark(2);
        boolean gzipped = (raw.read() | raw.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        raw.reset();
        return new Measured(gzipped ? new GZIPInputStream(new NeverDry(raw), BUFFER) : raw);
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
