package io.crossdock.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.platform.Refusal;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts secrets with AES-GCM. Each is bound to its place, so that a row copied to another account is useless. */
final class Vault {
    private static final byte FORMAT = 1;
    private static final int NONCE_BYTES = 12;
    private static final int HEADER_BYTES = 1 + NONCE_BYTES;

    private final SecretKeySpec key;

    Vault(String base64Key) {
        byte[] bytes = Base64.getDecoder().decode(base64Key.strip());
        if (bytes.length != 32) {
            throw new IllegalStateException("HUB_SECRET_KEY must be 32 bytes in Base64");
        }
        key = new SecretKeySpec(bytes, "AES");
    }

    byte[] seal(String place, String secret) {
        byte[] nonce = Tokens.bytes(NONCE_BYTES);
        byte[] sealed = crypt(Cipher.ENCRYPT_MODE, nonce, place, secret.getBytes(UTF_8));
        return ByteBuffer.allocate(HEADER_BYTES + sealed.length)
                .put(FORMAT)
                .put(nonce)
                .put(sealed)
                .array();
    }

    String open(String place, byte[] stored) {
        byte[] nonce = Arrays.copyOfRange(stored, 1, HEADER_BYTES);
        return new String(
                crypt(Cipher.DECRYPT_MODE, nonce, place, Arrays.copyOfRange(stored, HEADER_BYTES, stored.length)),
                UTF_8);
    }

    private byte[] crypt(int mode, byte[] nonce, String place, byte[] input) {
        try {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(mode, key, new GCMParameterSpec(128, nonce));
            cipher.updateAAD(place.getBytes(UTF_8));
            return cipher.doFinal(input);
        } catch (GeneralSecurityException e) {
            throw Refusal.conflict("The secret " + place
                    + " does not open with this HUB_SECRET_KEY; restore the key, or set the variable again");
        }
    }
}
