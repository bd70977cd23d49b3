package io.crossdock.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;

public final class Texts {
    private static final int MESSAGE_LENGTH = 2_000;

    private Texts() {}

    /** A message of any origin, cut to a length worth keeping and without the one character that PostgreSQL refuses. */
    public static String storable(String message) {
        String cut = message.length() <= MESSAGE_LENGTH ? message : message.substring(0, MESSAGE_LENGTH) + "…";
        return cut.replace('\0', '\uFFFD');
    }

    public static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A short text that differs whenever this one does. */
    public static String digest(String text) {
        return HexFormat.of().formatHex(sha256(text), 0, 16);
    }

    /** A row's id as users write it; empty if it cannot be one. */
    public static Optional<Long> asId(String text) {
        boolean digits = !text.isEmpty() && text.length() <= 18 && text.chars().allMatch(c -> c >= '0' && c <= '9');
        return digits ? Optional.of(Long.valueOf(text)) : Optional.empty();
    }
}
