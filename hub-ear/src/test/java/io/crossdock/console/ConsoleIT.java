package io.crossdock.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.HubIT;
import org.junit.jupiter.api.Test;

class ConsoleIT extends HubIT {
    @Test
    void aUserChangesTheirPasswordAndSeesEachMistakeAtItsField() {
        User user = User.of(main, "viewer");
        Browser browser = closedAfterTest(new Browser(hub.url()));
        browser.open("/login");
        browser.inspect("login");
        browser.logIn(user).open("/password");

        browser.fill("Current password", "not the right one");
        browser.fill("New password", "short");
        browser.fill("New password again", "short");
        browser.click("Change password");
        browser.awaitText("#current-note", "not your current password");
        assertThat(browser.text("#password-note")).contains("12 to 200");
        browser.inspect("password");

        browser.fill("Current password", user.password());
        browser.fill("New password", "größer als zwölf");
        browser.fill("New password again", "größer als zwölf");
        browser.click("Change password");
        browser.awaitText("Your password is changed");
        assertThat(user.tryLogIn().status()).isEqualTo(422);
        assertThat(user.withPassword("größer als zwölf").tryLogIn().status()).isEqualTo(303);
    }
}
