package io.crossdock.publishing.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A growing buffer of variable-length numbers and text, and the reading of it. */
public final class Bytes {
    private static final int NULL = 1;

    private byte[] buffer;
    private int at;

    public Bytes() {
        this(new byte[64]);
    }

    public Bytes(byte[] buffer) {
        this.buffer = buffer;
    }

    public byte[] array() {
        return buffer;
    }

    public int length() {
        return at;
    }

    public void clear() {
        at = 0;
    }

    public void writeNumber(long number) {
        makeRoom(10);
        long rest = number;
        while ((rest & ~0x7FL) != 0) {
            buffer[at++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        buffer[at++] = (byte) rest;
    }

    public void write(byte[] bytes) {
        makeRoom(bytes.length);
        System.arraycopy(bytes, 0, buffer, at, bytes.length);
        at += bytes.length;
    }

    /** The form of a value in a chunk, less absence: 1 for null, or else the length plus 2 and the UTF-8. */
    public void writeValue(@Nullable String text) {
        writeEncoded(text == null ? null : text.getBytes(UTF_8));
    }

    void writeEncoded(byte @Nullable [] encoded) {
        if (encoded == null) {
            writeNumber(NULL);
        } else {
            writeNumber(encoded.length + NULL + 1L);
            write(encoded);
        }
    }

    public void writeValues(List<String> texts) {
        writeNumber(texts.size());
        texts.forEach(this::writeValue);
    }

    public void writeBlock(byte[] bytes) {
        writeNumber(bytes.length);
        write(bytes);
    }

    public byte[] toArray() {
        return Arrays.copyOf(buffer, at);
    }

    public @Nullable String readValue() {
        return valueOf(readInt());
    }

    /** The value that a tag, just read, announces. */
    @Nullable
    String valueOf(int tag) {
        return tag == NULL ? null : readText(tag - NULL - 1);
    }

    public List<String> readValues() {
        String[] texts = new String[readInt()];
        Arrays.setAll(texts, i -> requireNonNull(readValue()));
        return List.of(texts);
    }

    public byte[] readBlock() {
        int start = skip(readInt());
        return Arrays.copyOfRange(buffer, start, at);
    }

    public long readNumber() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = buffer[at++];
            number |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    public int readInt() {
        return Math.toIntExact(readNumber());
    }

    public String readText(int length) {
        return new String(buffer, skip(length), length, UTF_8);
    }

    /** Returns where the skipped bytes start. */
    public int skip(int length) {
        at += length;
        return at - length;
    }

    private void makeRoom(int more) {
        if (at + more > buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.max(at + more, buffer.length * 2));
        }
    }
}
