package io.crossdock.records;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file's bytes, decompressed and within the size limit.
 *
 * @param charset the stated one, if any
 */
public record Upload(InputStream bytes, @Nullable Charset charset) {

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
}
