package io.crossdock.server;

import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.function.Function;

/** Random values, each made at its first use and kept in a file that only its owner can read. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    static final String ENCRYPTION_KEY = "secret-key";

    private final Path folder;

    Secrets(Path folder) {
        this.folder = folder;
    }

    public String password(String name) throws IOException {
        return secret(name, HexFormat.of()::formatHex);
    }

    /** The key that encrypts protected variables: 32 bytes in base64. */
    public String encryptionKey() throws IOException {
        return secret(ENCRYPTION_KEY, Base64.getEncoder()::encodeToString);
    }

    /** Puts a new key before the old, which stays until the hub has started, so that a crash loses no variable. */
    String addEncryptionKey() throws IOException {
        file(ENCRYPTION_KEY).write(Base64.getEncoder().encodeToString(random()) + "," + encryptionKey());
        return encryptionKey();
    }

    void dropFormerEncryptionKeys() throws IOException {
        if (encryptionKey().contains(",")) {
            file(ENCRYPTION_KEY).write(encryptionKey().replaceFirst(",.*", ""));
        }
    }

    DurableFile file(String name) {
        return new DurableFile(folder, name);
    }

    private String secret(String name, Function<byte[], String> encoding) throws IOException {
        DurableFile file = file(name);
        if (!file.exists()) {
            file.write(encoding.apply(random()));
        }
        return file.read();
    }

    private static byte[] random() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
