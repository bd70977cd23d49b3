package io.crossdock.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.HexFormat;
import java.util.Map;
import java.util.UUID;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Somebody who can log in to the console. */
public record User(URI hub, String account, String name, String password) {
    /**
     * A new user of this admin's account: {@code admin}, {@code operator} or {@code viewer}. It is stored with a hash of one
     * round, since real ones would take a good part of the tests' time.
     */
    public static User of(Api admin, String role) {
        User user = new User(
                admin.url(), admin.account(), Api.unique("u"), UUID.randomUUID().toString());
        byte[] hash = Unchecked.get(() -> SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
                .generateSecret(new PBEKeySpec(user.password.toCharArray(), new byte[1], 1, 256))
                .getEncoded());
        TestHub.SHARED.database().execute("""
                insert into console_user (account_id, name, password_hash, role, created_at)
                select id, '%s', '1:00:%s', upper('%s'), now() from account where key = '%s'""".formatted(
                        user.name, HexFormat.of().formatHex(hash), role, user.account));
        return user;
    }

    public User withPassword(String other) {
        return new User(hub, account, name, other);
    }

    public Answer tryLogIn() {
        return new Session(hub, "").post("/login", Map.of("account", account, "user", name, "password", password));
    }

    /** Logs in without a browser. */
    public Session logIn() {
        Answer answer = tryLogIn();
        assertThat(answer.status()).as(answer.toString()).isEqualTo(303);
        return new Session(hub, answer.header("Set-Cookie").replaceAll(";.*", ""));
    }
}
