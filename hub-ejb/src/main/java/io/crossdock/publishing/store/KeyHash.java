package io.crossdock.publishing.store;

import com.dynatrace.hash4j.hashing.HashStream128;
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
public record KeyHash(long high, int low) implements Comparable<KeyHash> {
    private static final Hasher128 MURMUR = Hashing.murmur3_128();

    public static KeyHash of(List<String> key) {
        HashStream128 stream = MURMUR.hashStream();
        for (int i = 0; i < key.size(); i++) {
            stream.putString(key.get(i));
        }
        HashValue128 hash = stream.get();
        return new KeyHash(hash.getMostSignificantBits(), (int) hash.getLeastSignificantBits() | 1);
    }

    public static KeyHash read(Bytes bytes) {
        return new KeyHash(bytes.readNumber(), (int) bytes.readNumber());
    }

    public void writeTo(Bytes bytes) {
        bytes.writeNumber(high);
        bytes.writeNumber(Integer.toUnsignedLong(low));
    }

    /** The first bits, which spread keys evenly over buckets. */
    public int prefix(int bits) {
        return (int) (high >>> (Long.SIZE - bits));
    }

    @Override
    public int compareTo(KeyHash other) {
        return high == other.high ? Integer.compare(low, other.low) : Long.compare(high, other.high);
    }
}
