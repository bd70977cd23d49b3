package io.crossdock.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Answer;
import io.crossdock.testing.Api;
import io.crossdock.testing.Request;
import io.crossdock.testing.Session;
import io.crossdock.testing.StockIT;
import io.crossdock.testing.User;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** What holds for every page: logins, sessions, forged forms and the walls between accounts. */
class ConsoleIT extends StockIT {
    @Test
    void aUserLogsInByKeyboardChangesTheirPasswordAndLogsOut() {
        User user = User.of(main, "viewer");
        Browser browser = Browser.at(hub.url());
        closedAfterTest(browser::leave);
        browser.open("/password");
        browser.inspect("login");
        browser.field("User name").sendKeys(user.name().toUpperCase(Locale.ROOT));
        browser.press(Keys.TAB);
        browser.press(user.password(), Keys.ENTER);
        browser.awaitText("Your password");
        assertThat(browser.texts("nav[aria-label=Main] a")).contains("Events").doesNotContain("Administration");

        browser.fill("Current password", "not the right one");
        browser.fill("New password", "short");
        browser.fill("New password again", "short");
        browser.click("Change password");
        browser.awaitText("#current-note", "not your current password");
        assertThat(browser.text("#password-note")).contains("12 to 200");
        browser.inspect("password");

        Session elsewhere = user.logIn();
        browser.fill("Current password", user.password());
        browser.fill("New password", "größer als zwölf");
        browser.fill("New password again", "größer als zwölf");
        browser.click("Change password");
        browser.awaitText("Your password is changed");
        assertThat(elsewhere.get("/events").status()).isEqualTo(303);
        assertThat(user.tryLogIn().status()).isEqualTo(422);
        assertThat(user.withPassword("größer als zwölf").tryLogIn().status()).isEqualTo(303);

        browser.open("/events/999999999");
        browser.inspect("not-found");
        browser.click(By.id("user"));
        browser.click("Log out");
        browser.awaitText("User name");
        browser.open("/events");
        assertThat(browser.texts("h1")).containsExactly("Log in");
    }

    @Test
    void theFirstStartGivesTheAdminAPasswordThatIsKeptOnlyAsASlowHash() throws IOException {
        String password = Files.readString(hub.launcher().data().resolve("secrets/admin-password"))
                .strip();
        assertThat(new User(hub.url(), "main", "admin", password)
                        .logIn()
                        .get("/admin/accounts")
                        .status())
                .isEqualTo(200);
        assertThat(
                        hub.database()
                                .number(
                                        "select count(*) from console_user where name = 'admin' and password_hash !~ '^220000:[0-9a-f]{32}:[0-9a-f]{64}$'"))
                .isZero();
    }

    @Test
    void fiveWrongPasswordsMakeAUserWaitWhetherOrNotTheyExist() {
        User user = User.of(main, "viewer");
        User nobody = new User(hub.url(), "main", unique("u"), "whatever it may be");
        for (User guess : List.of(user.withPassword("wrong"), nobody)) {
            for (int attempt = 0; attempt < 5; attempt++) {
                assertThat(guess.tryLogIn().text()).contains("user name or password is wrong");
            }
            assertThat(guess.tryLogIn().status()).isEqualTo(429);
        }
        assertThat(user.tryLogIn().text()).contains("Try again in a minute");

        advance(Duration.ofSeconds(61));
        assertThat(nobody.tryLogIn().status()).isEqualTo(422);
        assertThat(nobody.tryLogIn().text()).contains("Try again in 2 minutes");
        assertThat(user.tryLogIn().status()).isEqualTo(303);
    }

    @Test
    void aSessionFollowsItsUsersRoleAndEndsWithTheUserOrItsTime() {
        User user = User.of(main, "admin");
        Session session = user.logIn();
        Session expiring = User.of(main, "viewer").logIn();
        assertThat(session.get("/admin/users").status()).isEqualTo(200);

        main.put("/users/" + user.name() + "/role", Map.of("role", "viewer")).ok();
        assertThat(session.get("/admin/users").status()).isEqualTo(403);
        assertThat(session.post("/admin/keys", Map.of("name", name, "role", "admin"))
                        .status())
                .isEqualTo(403);
        main.delete("/users/" + user.name());
        assertThat(session.get("/events").status()).isEqualTo(303);

        assertThat(expiring.get("/events").status()).isEqualTo(200);
        advance(Duration.ofHours(13));
        assertThat(expiring.get("/events").status()).isEqualTo(303);
    }

    @Test
    void aFormIsTakenOnlyFromTheConsolesOwnPages() {
        Api account = newAccount();
        Session session = User.of(account, "admin").logIn();
        Supplier<Request> form = () -> session.form("/admin/variables", Map.of("key", "k", "value", "v"));

        assertThat(Stream.of(
                        form.get(),
                        form.get().header("Origin", "http://elsewhere.example"),
                        form.get().header("Origin", "null"),
                        form.get().header("Origin", "http://127.0.0.1:1").header("Sec-Fetch-Site", "same-site"),
                        form.get().header("Origin", hub.url().toString()).header("Sec-Fetch-Site", "cross-site")))
                .allSatisfy(forged -> assertThat(forged.send().status()).isEqualTo(403));
        assertThat(account.get("/variables").ok().path("items")).isEmpty();

        assertThat(form.get().header("Sec-Fetch-Site", "same-origin").send().status())
                .isEqualTo(303);
        assertThat(account.get("/variables").ok().path("items")).hasSize(1);
    }

    @Test
    void aStrangersUploadIsAnsweredWithoutBeingRead() throws IOException {
        for (Map.Entry<String, String> expected :
                Map.of("/login", "422", "/setup/start", "303").entrySet()) {
            try (Socket socket = new Socket(hub.url().getHost(), hub.url().getPort())) {
                socket.setSoTimeout(20_000);
                socket.getOutputStream().write("""
                        POST /console%s HTTP/1.1\r
                        Host: hub\r
                        Origin: http://hub\r
                        Content-Type: multipart/form-data; boundary=b\r
                        Content-Length: 1000000000\r
                        \r
                        --b\r
                        """.formatted(expected.getKey()).getBytes(UTF_8));
                assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                        .isEqualTo("HTTP/1.1 " + expected.getValue());
            }
        }
    }

    @Test
    void pagesAllowNothingInlineOrForeignAndALoginLeadsNowhereElse() {
        User user = User.of(main, "viewer");
        Answer login = new Session(hub.url(), "")
                .post(
                        "/login",
                        Map.of(
                                "account",
                                "main",
                                "user",
                                user.name(),
                                "password",
                                user.password(),
                                "next",
                                "//elsewhere.example/console"));
        assertThat(login.header("Location")).isEqualTo("/console");
        assertThat(login.header("Set-Cookie")).contains("HttpOnly", "SameSite=Lax");

        Session session = user.logIn();
        assertThat(List.of("/login", "/events", "/no-such-page"))
                .allSatisfy(path -> assertThat(session.get(path).header("Content-Security-Policy"))
                        .contains(
                                "default-src 'none'",
                                "script-src 'self';",
                                "style-src 'self';",
                                "frame-ancestors 'none'")
                        .doesNotContain("unsafe", "http"));
    }

    @Test
    void oneAccountNeverSeesOrChangesAnothers() {
        topic("delta");
        String subscription = puller("");
        String publication = publish("sku,price\nSECRET-KEY,1\n");
        String delivery = main.child(publication, subscription);
        User ours = User.of(main, "viewer");
        Session own = ours.logIn();
        Session stranger = User.of(newAccount(), "admin").logIn();

        for (String path : List.of(
                "/events/" + publication,
                "/events/" + publication + "/data",
                "/events/" + publication + "/data/rows",
                "/events/" + publication + "/data/file",
                "/events/" + publication + "/invalid/rows",
                "/events/" + publication + "/invalid/file",
                "/events/" + delivery + "/traces/rows",
                "/events/" + delivery + "/traces/file",
                "/events/" + delivery + "/failures/rows",
                "/events/owed/" + subscription,
                "/events?topic=" + name)) {
            assertThat(own.get(path).status()).as(path).isEqualTo(200);
            assertThat(stranger.get(path).status()).as(path).isEqualTo(404);
        }
        for (String path : List.of(
                "/overview", "/events", "/find?key=SECRET-KEY", "/admin/users", "/admin/audit", "/overview/alerts")) {
            assertThat(stranger.get(path).text()).as(path).contains("<h1").doesNotContain(name, ours.name());
        }
        assertThat(stranger.get("/admin/accounts").status()).isEqualTo(403);
        assertThat(stranger.post("/admin/users/" + ours.name() + "/remove", Map.of())
                        .status())
                .isEqualTo(404);
        assertThat(stranger.post("/events/" + delivery + "/actions", Map.of("action", "discard"))
                        .status())
                .isEqualTo(404);
        stranger.post("/events/actions", Map.of("action", "discard", "id", delivery));
        assertThat(status(delivery)).isEqualTo("PENDING");
    }

    @Test
    void anApplicationsUserSeesOnlyItsOwnEvents() {
        topic("delta");
        apply("""
                applications: {$name-shop: {}}
                subscriptions: {$name-shop: {application: $name-shop, topic: $name, when: pull}}""");
        String publication = publish(price(1));
        User user = new User(hub.url(), "main", unique("u"), "long enough to do");
        main.post(
                        "/users",
                        Map.of(
                                "name",
                                user.name(),
                                "password",
                                user.password(),
                                "role",
                                "application",
                                "application",
                                name + "-shop"))
                .expect(201);
        Session session = user.logIn();

        assertThat(session.get("").header("Location")).isEqualTo("/console/events");
        assertThat(session.get("/overview").status()).isEqualTo(403);
        assertThat(session.get("/events/" + publication).status()).isEqualTo(404);
        assertThat(session.get("/events/" + main.child(publication, name + "-shop"))
                        .text())
                .contains("Delivery to")
                .doesNotContain("Publication of", "Discard");
    }
}
