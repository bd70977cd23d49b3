package io.crossdock.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.platform.Refusal;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts secrets with AES-GCM. Each is bound to its place, so that a row copied to another account is useless. */
final class Vault {
    private static final byte FORMAT = 1;
    private static final int NONCE_BYTES = 12;
    private static final int HEADER_BYTES = 1 + NONCE_BYTES;

    private final List<SecretKeySpec> keys;

    /** @param base64Keys with commas between them. The first seals, and any may open. */
    Vault(String base64Keys) {
        keys = Stream.of(base64Keys.split(",", -1)).map(Vault::key).toList();
    }

    boolean hasFormerKeys() {
        return keys.size() > 1;
    }

    byte[] seal(String place, String secret) {
        byte[] nonce = Tokens.bytes(NONCE_BYTES);
        byte[] sealed = crypt(Cipher.ENCRYPT_MODE, keys.get(0), nonce, place, secret.getBytes(UTF_8))
                .orElseThrow();
        return ByteBuffer.allocate(HEADER_BYTES + sealed.length)
                .put(FORMAT)
                .put(nonce)
                .put(sealed)
                .array();
    }

    String open(String place, byte[] stored) {
        return tryToOpen(place, stored)
                .orElseThrow(() -> Refusal.conflict("The secret " + place
                        + " does not open with this HUB_SECRET_KEY; restore the key, or set the variable again"));
    }

    Optional<String> tryToOpen(String place, byte[] stored) {
        byte[] nonce = Arrays.copyOfRange(stored, 1, HEADER_BYTES);
        byte[] sealed = Arrays.copyOfRange(stored, HEADER_BYTES, stored.length);
        return keys.stream()
                .flatMap(key -> crypt(Cipher.DECRYPT_MODE, key, nonce, place, sealed).stream())
                .findFirst()
                .map(secret -> new String(secret, UTF_8));
    }

    private static SecretKeySpec key(String base64) {
        byte[] bytes = Base64.getDecoder().decode(base64.strip());
        if (bytes.length != 32) {
            throw new IllegalStateException("HUB_SECRET_KEY must be 32 bytes in Base64");
        }
        return new SecretKeySpec(bytes, "AES");
    }

    private static Optional<byte[]> crypt(int mode, SecretKeySpec key, byte[] nonce, String place, byte[] input) {
        try {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(mode, key, new GCMParameterSpec(128, nonce));
            cipher.updateAAD(place.getBytes(UTF_8));
            return Optional.of(cipher.doFinal(input));
        } catch (GeneralSecurityException wrongKey) {
            return Optional.empty();
        }
    }
}
