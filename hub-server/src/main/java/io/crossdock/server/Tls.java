package io.crossdock.server;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Collections;
import java.util.Optional;

/** The certificate that the hub's ports show, in a PKCS #12 file. */
public record Tls(Path keyStore, String password, String alias) {
    private static final String FILE = "HUB_TLS_KEYSTORE";

    /** Opened now, since the servers would only fail at the first connection. */
    static Optional<Tls> configured() {
        return Settings.get(FILE)
                .map(name -> open(Path.of(name).toAbsolutePath(), Settings.requiredWith(FILE, "HUB_TLS_PASSWORD")));
    }

    @Override
    public String toString() {
        return keyStore.toString();
    }

    private static Tls open(Path file, String password) {
        try {
            KeyStore store = KeyStore.getInstance(file.toFile(), password.toCharArray());
            for (String alias : Collections.list(store.aliases())) {
                if (store.isKeyEntry(alias)) {
                    return new Tls(file, password, alias);
                }
            }
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            throw new StartFailure(
                    FILE + " must name a PKCS #12 file that HUB_TLS_PASSWORD opens: " + e.getMessage(), e);
        }
        throw new StartFailure(FILE + " names a file without a private key.");
    }
}
