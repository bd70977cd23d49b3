package io.crossdock.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Answer;
import io.crossdock.testing.Api;
import java.net.URI;
import java.util.Map;
import java.util.UUID;

/** Somebody who can log in to the console. */
record User(URI hub, String account, String name, String password) {
    /** A new user of this admin's account: {@code admin}, {@code operator} or {@code viewer}. */
    static User of(Api admin, String role) {
        User user = new User(
                admin.url(), admin.account(), Api.unique("u"), UUID.randomUUID().toString());
        admin.post("/users", Map.of("name", user.name, "password", user.password, "role", role))
                .expect(201);
        return user;
    }

    User withPassword(String other) {
        return new User(hub, account, name, other);
    }

    Answer tryLogIn() {
        return new Session(hub, "").post("/login", Map.of("account", account, "user", name, "password", password));
    }

    /** Logs in without a browser. */
    Session logIn() {
        Answer answer = tryLogIn();
        assertThat(answer.status()).as(answer.toString()).isEqualTo(303);
        return new Session(hub, answer.header("Set-Cookie").replaceAll(";.*", ""));
    }
}
