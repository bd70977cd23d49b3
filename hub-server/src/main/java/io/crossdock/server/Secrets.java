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

    private final Path folder;

    Secrets(Path folder) {
        this.folder = folder;
    }

    public String password(String name) throws IOException {
        return secret(name, HexFormat.of()::formatHex);
    }

    /** The key that encrypts protected variables: 32 bytes in base64. */
    public String encryptionKey() throws IOException {
        return secret("secret-key", Base64.getEncoder()::encodeToString);
    }

    DurableFile file(String name) {
        return new DurableFile(folder, name);
    }

    private String secret(String name, Function<byte[], String> encoding) throws IOException {
        DurableFile file = file(name);
        if (!file.exists()) {
            byte[] bytes = new byte[32];
            RANDOM.nextBytes(bytes);
            file.write(encoding.apply(bytes));
        }
        return file.read();
    }
}
