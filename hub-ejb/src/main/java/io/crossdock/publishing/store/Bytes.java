package io.crossdock.publishing.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A growing buffer of variable-length numbers and text, and the reading of it. */
final class Bytes {
    private byte[] buffer;
    private int at;

    Bytes(byte[] buffer) {
        this.buffer = buffer;
    }

    byte[] array() {
        return buffer;
    }

    int length() {
        return at;
    }

    void clear() {
        at = 0;
    }

    void writeNumber(long number) {
        makeRoom(10);
        long rest = number;
        while ((rest & ~0x7FL) != 0) {
            buffer[at++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        buffer[at++] = (byte) rest;
    }

    void write(byte[] bytes) {
        makeRoom(bytes.length);
        System.arraycopy(bytes, 0, buffer, at, bytes.length);
        at += bytes.length;
    }

    long readNumber() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = buffer[at++];
            number |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    int readInt() {
        return Math.toIntExact(readNumber());
    }

    String readText(int length) {
        return new String(buffer, skip(length), length, UTF_8);
    }

    /** Returns where the skipped bytes start. */
    int skip(int length) {
        at += length;
        return at - length;
    }

    private void makeRoom(int more) {
        if (at + more > buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.max(at + more, buffer.length * 2));
        }
    }
}
