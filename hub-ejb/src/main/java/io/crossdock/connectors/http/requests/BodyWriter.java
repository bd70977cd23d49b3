package io.crossdock.connectors.http.requests;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.connectors.Item;
import io.crossdock.connectors.http.replies.Unsendable;
import java.nio.ByteBuffer;
import java.util.List;

/** Writes each record once, so that a batch can be cut anywhere and put together by copying. */
public abstract sealed class BodyWriter permits JsonBody, XmlBody {
    private final byte[] opening;
    private final byte[] separator;
    private final byte[] closing;

    BodyWriter(List<String> around, String separator) {
        this.opening = around.get(0).getBytes(UTF_8);
        this.separator = separator.getBytes(UTF_8);
        this.closing = around.get(1).getBytes(UTF_8);
    }

    public abstract String mediaType();

    /** @throws Unsendable if the format cannot hold one of its values */
    abstract byte[] write(Item item);

    public byte[] join(List<byte[]> records) {
        int length = records.stream().mapToInt(record -> record.length).sum();
        ByteBuffer body =
                ByteBuffer.allocate(opening.length + length + (records.size() - 1) * separator.length + closing.length);
        body.put(opening).put(records.get(0));
        records.subList(1, records.size()).forEach(record -> body.put(separator).put(record));
        return body.put(closing).array();
    }
}
