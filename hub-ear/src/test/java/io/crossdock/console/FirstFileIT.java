package io.crossdock.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

class FirstFileIT extends BrowserIT {
    private static final String PRICES = """
            ean;title;price;in stock
            0200000000011;<b>Kettle</b>;39,90;true
            2000000000015;Crème frother;24,95;false
            2000000000022;Toaster;29,50;true
            """;

    @Test
    void anEmptyHubLeadsFromAFirstFileToAFirstDelivery() {
        logIn(account, "admin");
        browser.open("/setup");
        browser.inspect("setup-empty");
        browser.click("Start from a file");
        browser.upload("File", file("Price list.csv", PRICES));
        browser.inspect("start-1");
        browser.click("Look at the file");

        browser.fill("Name of the topic", "prices");
        browser.fill("Application", "erp");
        browser.fill("Name of the table", "product");
        browser.find(By.id("d-tables-0-v-fields-3-k")).sendKeys(" today");
        browser.inspect("start-2");
        browser.click("Publish the file");

        browser.awaitText("Your file is published as prices.");
        browser.fill("Who gets it", "shop");
        browser.choose("Format", "CSV");
        browser.inspect("start-3");
        browser.click("Deliver it");

        browser.awaitText("3 inserted");
        browser.inspect("subscription");
        assertThat(hub.launcher().data().resolve("files/" + account.account() + "/shop/product.csv"))
                .content(UTF_8)
                .contains("in stock today", "0200000000011,<b>Kettle</b>,39.90,true", "Crème frother");

        browser.click("Pause");
        browser.awaitText("shop is paused.");
        browser.click("Resume");
        browser.awaitText("shop is active.");

        browser.open("/setup/topics/prices");
        browser.awaitText("<b>Kettle</b>");
        browser.inspect("topic");

        browser.open("/setup/publications/prices");
        browser.upload("File", file("next.csv", PRICES.replace("29,50", "31,00")));
        browser.inspect("publication");
        browser.click("Publish");
        assertThat(browser.confirm()).contains("count as removed");
        browser.awaitText("The file is published.");
        assertThat(account.get("/topics/prices/records").text()).contains("31.00");
    }

    @Test
    void aFileThatDoesNotFitWhatWasChosenCanBeTriedAgainUnderTheSameName() {
        account.apply("topics: {taken: {tables: {item: {fields: {id: text}}}}}");
        logIn(account, "admin");
        browser.open("/setup/start");
        browser.upload("File", file("notes.pdf", "%PDF"));
        browser.click("Look at the file");
        browser.awaitText("Choose a file whose name ends in");
        browser.upload("File", file("taken.csv", PRICES));
        browser.click("Look at the file");
        browser.click("Publish the file");
        browser.awaitText("#name-note", "This name is taken");

        browser.fill("Name of the topic", "prices");
        browser.click(By.cssSelector("#d-tables-0-v-fields-1-v-type [value=integer]"));
        browser.click("Publish the file");
        browser.awaitText("#editor-errors", "title");
        assertThat(definitions().path("topics").has("prices")).isFalse();

        browser.click(By.cssSelector("#d-tables-0-v-fields-1-v-type [value=text]"));
        browser.click("Publish the file");
        browser.awaitText("Your file is published as prices.");
        assertThat(account.get("/topics/prices/records").ok()).hasSize(3);
    }
}
