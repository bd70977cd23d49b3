package io.crossdock.publishing.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.HashValue128;
import com.dynatrace.hash4j.hashing.Hasher128;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.List;

/**
 * Stands for a record's key in 95 bits: among 20 million keys, two collide in fewer than one of 10^14 sets. It is
 * stored, so it never changes.
 *
 * @param low never zero
 */
public record KeyHash(long high, int low) {
    private static final Hasher128 HASHER = Hashing.xxh3_128();

    /** Only keys with the same number of parts may be compared. */
    public static KeyHash of(List<String> key) {
        HashValue128 hash =
                HASHER.hashBytesTo128Bits(key.size() == 1 ? key.get(0).getBytes(UTF_8) : joined(key));
        return new KeyHash(hash.getMostSignificantBits(), (int) hash.getLeastSignificantBits() | 1);
    }

    public static KeyHash read(Bytes bytes) {
        return new KeyHash(bytes.readLong(), (int) bytes.readNumber());
    }

    public void writeTo(Bytes bytes) {
        bytes.writeLong(high);
        bytes.writeNumber(Integer.toUnsignedLong(low));
    }

    /** The first bits of a hash's high half, which spread keys evenly over buckets. */
    public static int prefix(long high, int bits) {
        return (int) (high >>> Integer.SIZE >>> (Integer.SIZE - bits));
    }

    private static byte[] joined(List<String> key) {
        Bytes bytes = new Bytes();
        bytes.writeValues(key);
        return bytes.toArray();
    }
}
