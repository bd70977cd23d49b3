package io.crossdock.connectors.sftp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Guard;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.sshd.common.NamedResource;
import org.apache.sshd.common.config.keys.FilePasswordProvider;
import org.apache.sshd.common.util.security.SecurityUtils;
import org.jspecify.annotations.Nullable;

/**
 * An {@code sftp} connection.
 *
 * @param hostKey the fingerprint of the server's key; a run without it fails and shows it
 * @param path the folder, absolute or from where the user logs in
 * @param timeout for each answer of the server
 */
public record SftpSettings(
        String host,
        Integer port,
        String user,
        @Nullable String password,
        @Nullable String privateKey,
        @Nullable String passphrase,
        @Nullable String hostKey,
        String path,
        Duration timeout) {
    private static final Pattern HOST = Pattern.compile("[\\w.-]+|[\\p{XDigit}.]*:[\\p{XDigit}.]*:[\\p{XDigit}:.]*");
    private static final Pattern FINGERPRINT = Pattern.compile("SHA256:[A-Za-z0-9+/]{43}");

    public SftpSettings {
        port = requireNonNullElse(port, 22);
        path = requireNonNullElse(path, ".");
        timeout = requireNonNullElse(timeout, Duration.ofSeconds(30));
    }

    void check(Reach reach, Problems problems) {
        if (!HOST.matcher(host).matches()) {
            problems.at("host")
                    .add("must be only a name or an address; use 'port', 'user', 'password' and 'path' for the rest");
        } else if (port < 1 || port > 65_535) {
            problems.at("port").add("must be from 1 to 65535");
        } else {
            new Guard(reach).check(host, port, problems.at("host"));
        }
        if (password == null && privateKey == null) {
            problems.add("needs a password or a privateKey");
        }
        if (hostKey != null && !FINGERPRINT.matcher(hostKey).matches()) {
            problems.at("hostKey").add("must be a fingerprint such as SHA256:…, as ssh-keygen -l prints it");
        }
        if (path.isBlank()) {
            problems.at("path").add("must not be empty");
        }
        if (timeout.compareTo(Duration.ofHours(1)) > 0) {
            problems.at("timeout").add("must be at most 1h");
        }
        try {
            keys();
        } catch (Refusal unreadable) {
            problems.at("privateKey").add(unreadable.getMessage());
        }
    }

    Iterable<KeyPair> keys() {
        if (privateKey == null) {
            return List.of();
        }
        try {
            Iterable<KeyPair> keys = SecurityUtils.loadKeyPairIdentities(
                    null,
                    NamedResource.ofName("privateKey"),
                    new ByteArrayInputStream(privateKey.getBytes(UTF_8)),
                    FilePasswordProvider.of(passphrase));
            if (keys != null) {
                return keys;
            }
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            // The parser's own message may quote the key.
            throw Refusal.invalid("cannot be read: it is damaged, or 'passphrase' is wrong or missing");
        }
        throw Refusal.invalid("must be the text of a private key in OpenSSH or PEM format");
    }

    @Override
    public String toString() {
        return "sftp settings";
    }
}
