package io.crossdock.accounts;

import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.concurrent.Semaphore;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Hashes passwords slowly, with PBKDF2. A hash names its rounds, so that they can be raised. */
final class Passwords {
    private static final int MIN_LENGTH = 12;
    private static final int MAX_LENGTH = 200;
    private static final int ROUNDS = 220_000;
    private static final int MAX_WAITING = 16;

    /** One hash at a time, so that a flood of logins leaves the other cores to the deliveries. */
    private static final Semaphore HASHING = new Semaphore(1, true);

    /** Matches no password, and takes as long to check as a real one. */
    static final String DECOY = ROUNDS + ":00:00";

    private Passwords() {}

    static void check(String password, Problems problems) {
        if (password.length() < MIN_LENGTH || password.length() > MAX_LENGTH) {
            problems.add("A password has " + MIN_LENGTH + " to " + MAX_LENGTH + " characters");
        }
    }

    static String hash(String password) {
        byte[] salt = Tokens.bytes(16);
        HexFormat hex = HexFormat.of();
        return ROUNDS + ":" + hex.formatHex(salt) + ":" + hex.formatHex(derive(password, salt, ROUNDS));
    }

    static boolean matches(String password, String hash) {
        String[] parts = hash.split(":", -1);
        return MessageDigest.isEqual(
                HexFormat.of().parseHex(parts[2]),
                derive(password, HexFormat.of().parseHex(parts[1]), Integer.parseInt(parts[0])));
    }

    private static byte[] derive(String password, byte[] salt, int rounds) {
        if (HASHING.getQueueLength() >= MAX_WAITING) {
            throw new Refusal(Refusal.Kind.THROTTLED, "The hub is busy with other logins. Try again in a moment.");
        }
        HASHING.acquireUninterruptibly();
        try {
            char[] typed = Normalizer.normalize(password, Normalizer.Form.NFKC).toCharArray();
            return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
                    .generateSecret(new PBEKeySpec(typed, salt, rounds, 256))
                    .getEncoded();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        } finally {
            HASHING.release();
        }
    }
}
