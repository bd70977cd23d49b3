package io.crossdock.server;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/**
 * Who runs PostgreSQL, which refuses to run as root.
 *
 * @param prefix the words before a command that make it this user's
 * @param uid who must own the cluster's files
 */
record PostgresUser(List<String> prefix, int uid) {
    private static final int NOBODY = 65_534;

    /** It keeps one capability, without which it could not reach a data folder below a private folder of root's. */
    private static final PostgresUser AS_NOBODY = new PostgresUser(
            List.of(
                    "setpriv",
                    "--reuid=" + NOBODY,
                    "--regid=" + NOBODY,
                    "--clear-groups",
                    "--no-new-privs",
                    "--securebits=+no_setuid_fixup",
                    "--inh-caps=+dac_override",
                    "--ambient-caps=+dac_override"),
            NOBODY);

    /** For a container that has no user but root. */
    private static final PostgresUser IN_NAMESPACE = new PostgresUser(List.of("unshare", "--user"), 0);

    static PostgresUser choose() throws InterruptedException {
        int self = (int) new UnixSystem().getUid();
        if (self != 0) {
            return new PostgresUser(List.of(), self);
        }
        for (PostgresUser user : List.of(AS_NOBODY, IN_NAMESPACE)) {
            if (user.isAvailable()) {
                return user;
            }
        }
        throw new StartFailure("PostgreSQL does not run as root, and neither setpriv nor unshare works here."
                + " Start the hub as another user, or set HUB_DB_URL.");
    }

    ProcessBuilder command(List<String> words) {
        return new ProcessBuilder(Stream.concat(prefix.stream(), words.stream()).toList());
    }

    void own(Path folder) throws IOException {
        if (Files.getAttribute(folder, "unix:uid").equals(uid)) {
            return;
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            // The folder itself comes last, so that an interrupted change is taken up again.
            for (Path path : Stream.concat(paths.skip(1), Stream.of(folder)).toList()) {
                Files.setAttribute(path, "unix:uid", uid, NOFOLLOW_LINKS);
            }
        }
    }

    private boolean isAvailable() throws InterruptedException {
        try {
            return command(List.of("true"))
                            .redirectError(Redirect.DISCARD)
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException e) {
            Logger.getLogger(PostgresUser.class.getName()).log(Level.FINE, prefix.get(0) + " is missing", e);
            return false;
        }
    }
}
