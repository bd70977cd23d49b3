package io.crossdock.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.crossdock.testing.Api;
import io.crossdock.testing.Request;
import io.crossdock.testing.StockIT;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

class ConsoleIT extends StockIT {
    @Test
    void anOperatorLogsInFindsAnEventAndSeesItsChildrenAndHistory() throws IOException {
        topic("delta");
        Shop shop = shop();
        String id = start(name, "sku,<b>bold</b>\nK1,x\n");
        jms().notification(id, Map.of("DXErrorMessage", "<script>document.title='run'</script>"));
        ended(main.child(id, shop.name()));
        Browser browser = closedAfterTest(new Browser());

        browser.open(main.url());
        browser.submit(By.id("key"), "wrong");
        browser.awaitText("not a valid API key");
        browser.keepPicture("login");
        browser.submit(By.id("key"), main.key());
        browser.submit(By.name("topic"), name);
        await("the filtered list").until(() -> browser.texts("#events tbody tr").size() == 2);
        browser.keepPicture("events");
        browser.click(By.linkText(id));
        browser.awaitText("History");
        browser.keepPicture("event");

        assertThat(browser.texts("#children tbody tr"))
                .singleElement()
                .asString()
                .contains(shop.name(), "Complete");
        assertThat(browser.texts("#history tbody tr"))
                .hasSize(2)
                .last()
                .asString()
                .contains("Complete", "admin", "<script>");
        assertThat(browser.texts("#ignored")).containsExactly("<b>bold</b>");

        browser.click(By.xpath("//button[.='Log out']"));
        browser.awaitText("API key");
        browser.open(main.url().resolve("/console/events/" + id));
        assertThat(browser.texts("h1")).containsExactly("Log in");
    }

    @Test
    void aSessionShowsOnlyItsOwnAccountAndEndsWithItsKeyOrItsTime() {
        topic("delta");
        String id = publish(price(1));
        Api viewer = newKey("viewer");
        String revoked = session(viewer);
        String expiring = session(main);

        assertThat(page("/console/events/" + id, session(newAccount()))).isEqualTo(404);
        assertThat(page("/console/dead-letters", revoked)).isEqualTo(200);
        main.delete("/api-keys/" + viewer.keyName());
        assertThat(page("/console/events", revoked)).isEqualTo(303);
        advance(Duration.ofHours(13));
        assertThat(page("/console/events", expiring)).isEqualTo(303);
    }

    @Test
    void aFormFromAnotherSiteIsRefused() {
        assertThat(login(main)
                        .header("Origin", "http://elsewhere.example")
                        .send()
                        .status())
                .isEqualTo(403);
    }

    private Request login(Api api) {
        return new Request("POST", main.url().resolve("/console/login"))
                .body("application/x-www-form-urlencoded", "key=" + api.key());
    }

    private String session(Api api) {
        return login(api).send().header("Set-Cookie").replaceAll(";.*", "");
    }

    private int page(String path, String cookie) {
        return new Request("GET", main.url().resolve(path))
                .header("Cookie", cookie)
                .send()
                .status();
    }
}
