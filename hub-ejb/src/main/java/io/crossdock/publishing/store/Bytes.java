package io.crossdock.publishing.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.crossdock.records.Cells;
import io.crossdock.records.Row;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A growing buffer of variable-length numbers and text, and the reading of it. */
public final class Bytes implements Row.Utf8Sink {
    private static final int NULL = 1;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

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

    /** In eight bytes, for a number that is seldom small. */
    public void writeLong(long number) {
        makeRoom(Long.BYTES);
        LONGS.set(buffer, at, number);
        at += Long.BYTES;
    }

    public void write(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public void write(byte[] bytes, int start, int length) {
        makeRoom(length);
        System.arraycopy(bytes, start, buffer, at, length);
        at += length;
    }

    /** 1 for null, or else the length plus 2 and the UTF-8. */
    public void writeValue(@Nullable String text) {
        if (text == null) {
            writeNumber(NULL);
        } else {
            byte[] encoded = text.getBytes(UTF_8);
            writeUtf8(encoded, 0, encoded.length);
        }
    }

    public void writeValue(Row row, int field) {
        if (row.hasValue(field)) {
            row.write(field, this);
        } else {
            writeNumber(NULL);
        }
    }

    @Override
    public void writeUtf8(byte[] bytes, int start, int length) {
        writeNumber(length + NULL + 1L);
        write(bytes, start, length);
    }

    public void writeValues(List<String> texts) {
        writeNumber(texts.size());
        for (int i = 0; i < texts.size(); i++) {
            writeValue(texts.get(i));
        }
    }

    public void writeBlock(byte[] bytes) {
        writeNumber(bytes.length);
        write(bytes);
    }

    public byte[] toArray() {
        return Arrays.copyOf(buffer, at);
    }

    public @Nullable String readValue() {
        int tag = readInt();
        return tag == NULL ? null : readText(tag - NULL - 1);
    }

    /** Passes over a value, and tells the cells of one row where it lies. */
    public void readValue(Cells into, int field) {
        int tag = readInt();
        if (tag != NULL) {
            into.set(0, field, skip(tag - NULL - 1), tag - NULL - 1);
        }
    }

    public List<String> readValues() {
        int count = readInt();
        if (count < 2) {
            return count == 0 ? List.of() : List.of(requireNonNull(readValue()));
        }
        String[] texts = new String[count];
        Arrays.setAll(texts, i -> requireNonNull(readValue()));
        return List.of(texts);
    }

    public long readLong() {
        return (long) LONGS.get(buffer, skip(Long.BYTES));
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
