package io.crossdock.accounts;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Unguessable secrets: API keys, session cookies and links to files. */
public final class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Tokens() {}

    static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    public static String next() {
        return HexFormat.of().formatHex(bytes(24));
    }
}
