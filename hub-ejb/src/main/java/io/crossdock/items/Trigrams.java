package io.crossdock.items;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.function.IntConsumer;

/**
 * Hashes each three consecutive characters of a text, without regard to case. A text that contains another has all of
 * that one's hashes.
 */
final class Trigrams {
    /** Several for each, so that even one trigram rules out most items. */
    private static final int HASHES = 3;

    private static final int HASH_BITS = 21;

    /** Every hash is below this. */
    static final int RANGE = 1 << HASH_BITS;

    private static final Hasher64 MIXER = Hashing.komihash5_0();

    private Trigrams() {}

    static void hash(String text, IntConsumer hashes) {
        long window = 0;
        for (int at = 0, seen = 1; at < text.length(); seen++) {
            int codePoint = text.codePointAt(at);
            at += Character.charCount(codePoint);
            window = (window << HASH_BITS | Character.toLowerCase(codePoint)) & Long.MAX_VALUE;
            if (seen >= 3) {
                long mixed = MIXER.hashLongToLong(window);
                for (int part = 0; part < HASHES; part++) {
                    hashes.accept((int) (mixed >>> (part * HASH_BITS)) & (RANGE - 1));
                }
            }
        }
    }
}
