package io.crossdock.publishing;

import io.crossdock.platform.Refusal;
import io.crossdock.records.Input;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32C;

/** Holds an upload to its limit and its declared length, and sums it up so that a repeat can be told from other data. */
public final class MeteredStream extends InputStream {
    private static final long MAX_BYTES = 4L << 30;

    private final Upload upload;
    private final CRC32C checksum = new CRC32C();
    private long count;

    public MeteredStream(Upload upload) {
        this.upload = upload;
        checkLimit(upload.length());
    }

    public Input.Bytes asInput() {
        return new Input.Bytes(this, upload.contentType(), upload.table());
    }

    String digest() {
        return count + ":" + Long.toHexString(checksum.getValue());
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = upload.stream().read(buffer, offset, length);
        if (read >= 0) {
            count += read;
            checkLimit(count);
            checksum.update(buffer, offset, read);
        } else if (count < upload.length()) {
            throw new IOException("it ended after " + count + " of " + upload.length() + " bytes");
        }
        return read;
    }

    private static void checkLimit(long bytes) {
        if (bytes > MAX_BYTES) {
            throw Refusal.tooLarge("An upload is limited to 4 GiB; compress it, or send it in parts");
        }
    }
}
