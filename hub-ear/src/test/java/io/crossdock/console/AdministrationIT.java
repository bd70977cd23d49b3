package io.crossdock.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Api;
import io.crossdock.testing.Json;
import io.crossdock.testing.StockIT;
import io.crossdock.testing.User;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

class AdministrationIT extends StockIT {
    private static final String PASSWORD = "a first password";

    @Test
    void theHubsAdminOpensAnAccountWhoseAdminAddsUsersKeysVariablesAndRules() {
        Browser browser = Browser.at(hub.url()).logIn(User.of(main, "admin"));
        closedAfterTest(browser::leave);
        browser.open("/admin/accounts");
        browser.fill("Account", name);
        browser.fill("First password", "short");
        browser.click("Open account");
        browser.awaitText("#password-note", "12 to 200");
        assertThat(browser.field("Account").getDomProperty("value")).isEqualTo(name);
        browser.fill("First password", PASSWORD);
        browser.click("Open account");
        browser.awaitText("is open");
        Api account = new Api(hub.url(), hub.jmsPort(), name, browser.text("#secret"));
        browser.inspect("admin-accounts");
        browser.click(name);
        browser.fill("Allowed hosts", "not a host");
        browser.click("Save hosts");
        browser.awaitText("#hosts-note", "not a host");
        browser.inspect("admin-account");

        browser.logIn(new User(hub.url(), name, "admin", PASSWORD)).click("Administration");
        browser.fill("User name", "ops@example.com");
        browser.fill("First password", PASSWORD);
        browser.click("Add user");
        browser.awaitText("#users", "ops@example.com");
        assertThat(browser.text(".tabs")).doesNotContain("Accounts");
        browser.inspect("admin-users");
        browser.click("ops@example.com");
        browser.choose("Role", "Application");
        browser.fill("Application", "erp");
        browser.inspect("admin-user");
        browser.click("Change role");
        browser.awaitText("#users", "Application erp");
        browser.click("Roles");
        browser.inspect("admin-roles");

        browser.click("API keys");
        browser.fill("Name", "reports");
        browser.click("Create key");
        browser.awaitText("never shown again");
        Api key = new Api(hub.url(), hub.jmsPort(), name, browser.text("#secret"));
        assertThat(key.keyName()).isEqualTo("reports");
        browser.inspect("admin-keys");
        browser.click(By.cssSelector("form[action$='/reports/revoke'] button"));
        browser.click("Go back");
        assertThat(key.get("/me").status()).isEqualTo(200);
        browser.click(By.cssSelector("form[action$='/reports/revoke'] button"));
        assertThat(browser.confirm()).contains("reports");
        browser.awaitText("is revoked");
        assertThat(key.get("/me").status()).isEqualTo(401);

        browser.click("Variables");
        browser.fill("Key", "token");
        browser.fill("Value", "hush-hush");
        browser.click("Set variable");
        browser.awaitText("#variables", "Protected");
        browser.inspect("admin-variables");

        browser.click("Monitoring rules");
        browser.click("New rule");
        browser.fill("Name", "morning");
        browser.choose("When", "A publication is late");
        browser.fill("Expected by", "every morning");
        browser.fill("Mail it to", "ops@example.com");
        browser.click("Save rule");
        browser.awaitText("[id='expect.by.cron-note'] .field-error", "every morning");
        browser.inspect("admin-monitor");
        browser.fill("Expected by", "0 6 * * *");
        browser.fill("Time zone", "Europe/Paris");
        browser.click("Save rule");
        browser.awaitText("#monitors", "morning");
        browser.inspect("admin-monitors");
        browser.click("morning");
        browser.click("Save rule");
        browser.awaitText("is saved");
        assertThat(account.get("/definitions").ok().at("/monitors/morning"))
                .isEqualTo(
                        Json.parse(
                                json(
                                        "{'expect': {'by': {'cron': '0 6 * * *', 'zone': 'Europe/Paris'}}, 'email': ['ops@example.com']}")));

        browser.click("Audit log");
        browser.awaitText("#audit", "monitors/morning");
        assertThat(browser.text("#audit")).contains("revoked", "token").doesNotContain("hush-hush", PASSWORD);
        browser.inspect("admin-audit");
    }
}
