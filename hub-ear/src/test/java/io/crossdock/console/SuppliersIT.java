package io.crossdock.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.client.HubClient;
import io.crossdock.client.JobBundle;
import io.crossdock.client.Request;
import io.crossdock.testing.Api;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.User;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class SuppliersIT extends BrowserIT {
    private final Api supplier = newAccount();
    private final String shared = account.account() + ":PRODUCTS";

    @BeforeEach
    void share() {
        account.apply("""
                itemTables:
                  PRODUCTS:
                    fields: {EAN_13: identifier, DESCRIPTION: text, CATEGORY: text, PRICE: number, COLOURS: {type: multiselect, options: [black, cream]}, MARGIN: number}
                    partitions: [ACTIVES]
                    sharedWith: {%s: {offer: {see: [DESCRIPTION, CATEGORY, PRICE, COLOURS]}}}
                """.formatted(supplier.account()));
        importItems("""
                EAN_13,DESCRIPTION,CATEGORY,PRICE,MARGIN
                2000000000015,Kettle,Appliances,39.90,77.7
                2000000000022,Toaster,Appliances,29.50,77.7
                2000000000039,Apron,Textiles,7.80,77.7
                """);
    }

    @Test
    void aSupplierSendsAndTheDistributorReviews() {
        logIn(supplier, "operator");
        browser.click("Items");
        browser.inspect("item-tables");
        browser.click(By.partialLinkText("PRODUCTS"));
        browser.click("Import a file");
        browser.upload("File", file("range.csv", """
                EAN_13,DESCRIPTION,PRICE,COLOURS,Remark
                2000000000015,"Kettle, <i>1.7 l</i>",44.90,black|cream,
                2000000000022,Toaster for four,31.00,,
                2000000000039,Linen apron,8.20,,
                2000000000046,Egg cooker,19.00,,
                2000000000053,Whisk,cheap,,
                """));
        browser.click("Import the file");
        browser.awaitText("Why it was rejected");
        browser.inspect("items-import");
        browser.click("See the items");
        browser.click("Send all");
        assertThat(browser.confirm()).contains("4 items");
        browser.awaitText("4 items sent.");

        logIn(account, "operator");
        browser.click("Suggestions");
        browser.click("Collect them");
        browser.inspect("collect");
        browser.click("Collect");
        browser.awaitText("Collected: 1 created, 3 suggested.");
        assertThat(browser.text(".review")).contains("Kettle, <i>1.7 l</i>", "39.90", "44.90");
        browser.inspect("inbox");

        decide("2000000000015", "Decline PRICE", "Declined");
        decide("2000000000015", "Accept DESCRIPTION", "Accepted");
        browser.click("2000000000015");
        browser.fill("Your comment", "The price stays until spring.");
        browser.click("Send the comment");
        browser.awaitText("Your comment is sent.");
        browser.inspect("suggestion");
        browser.click("Accept all");
        browser.awaitText("Partly accepted");

        importItems("EAN_13,PRICE\n2000000000022,30.00\n");
        browser.click("Suggestions");
        browser.click("Overwrite");
        assertThat(browser.confirm()).contains("That change will be lost");
        browser.awaitText(".review .state", "Accepted");
        browser.click(By.cssSelector("[aria-label='Tick 2000000000039']"));
        browser.click("Decline ticked");
        browser.confirm();
        browser.awaitText("1 suggestion declined.");
        browser.click("All pages");
        browser.click("Accept everything");
        browser.confirm();
        browser.awaitText("Nothing awaits your review");
        assertThat(items())
                .containsExactly(
                        "Kettle, <i>1.7 l</i> 39.90", "Toaster for four 31.00", "Apron 7.80", "Egg cooker 19.00");

        logIn(supplier, "operator");
        browser.open("/items/" + shared);
        assertThat(browser.texts("tbody .state"))
                .containsExactly("Partly accepted", "Accepted", "Declined", "Accepted");
        browser.inspect("items-supplier");
        browser.click("Partly accepted");
        browser.awaitText("The price stays until spring.");
        assertThat(browser.text("main")).doesNotContain("39.90", "77.7");
        browser.inspect("suggestion-supplier");
        browser.click("Resolve");
        browser.awaitText("Resolved");
        browser.click("Suggestions");
        browser.awaitText("Added as new");
        browser.inspect("suggestions-supplier");
        browser.click("Sends");
        browser.awaitText("Collected");
        browser.inspect("sends");

        browser.open("/items/" + shared);
        browser.click(By.cssSelector("[aria-label='Tick 2000000000039']"));
        browser.click("Send ticked");
        browser.awaitText("1 item sent.");
        assertThat(browser.texts("tbody .state")).element(2).isEqualTo("Not yet collected");
    }

    @Test
    void aSupplierRunsTheSharedJob() throws IOException {
        account.put("/variables/api_key", Map.of("value", account.key())).ok();
        try (HubClient client = new HubClient(account.url(), account.key())) {
            client.call(Request.post("jobs").data(JobBundle.of(Launcher.HOME.resolve("examples/catalog-jobs/export"))));
        }
        logIn(account, "admin");
        browser.open("/jobs");
        browser.click("Import a job");
        browser.upload("File", Launcher.HOME.resolve("examples/catalog-jobs/shared/job.json"));
        browser.fill("Accounts that may run it", supplier.account());
        browser.inspect("job-import");
        browser.click("Import the job");
        browser.awaitText("This is version 1 of create-products.");

        logIn(supplier, "operator");
        browser.click("Jobs");
        browser.inspect("jobs");
        browser.click("Open");
        browser.click("Run");
        browser.awaitText("Is required.");
        browser.fill("EANs, one a line", "2000000000015\n2000000000039\n9999999999994");
        browser.click("Run");
        browser.awaitText("[role=status]", "Completed");
        assertThat(browser.text("dl")).containsPattern("requested\\s+3\\s+found\\s+2\\s+created\\s+2");
        browser.inspect("run-supplier");
        browser.open("/items/" + shared);
        assertThat(browser.text("tbody")).contains("Kettle", "Apron").doesNotContain("Toaster", "77.7");

        logIn(account, "operator");
        browser.open("/jobs/runs");
        browser.inspect("runs");
        browser.click("Export for a supplier");
        browser.awaitText("operations.json");
        browser.inspect("run");
    }

    @Test
    void aRunFormHasAFieldForEachKindOfInputAndARunShowsItsTasksAsTheyGo() {
        account.request("POST", "/jobs").body("application/json", """
                {"key": "check", "title": "Check a file", "userInputs": [
                   {"key": "n", "title": "Number", "type": "NUMBER", "required": true, "default": 2},
                   {"key": "day", "title": "Day", "type": "DATE", "default": "2027-01-31"},
                   {"key": "size", "title": "Size", "type": "SELECT", "options": ["S", "L"], "required": true},
                   {"key": "dry", "title": "Dry run", "type": "BOOLEAN"},
                   {"key": "more", "title": "More", "type": "JSON", "required": true},
                   {"key": "file", "title": "List", "type": "FILE", "required": true}],
                 "tasks": [
                   {"name": "code-execute-javascript", "taskReferenceName": "read", "inputParameters": {
                      "expression": "console.log(data.n * 2 + ' ' + resources.list); return 1", "data": {"n": "${workflow.input.n}"},
                      "resources": [{"key": "list", "file": "${workflow.input.file}", "loadAs": "TEXT"}]}},
                   {"type": "WAIT", "taskReferenceName": "rest", "inputParameters": {"duration": "1h"}},
                   {"name": "code-execute-javascript", "taskReferenceName": "judge", "inputParameters": {"expression": "throw 'Not good enough'"}}]}
                """).send().ok();
        logIn(account, "operator");
        browser.open("/jobs/job/check");
        browser.fill("Number", "1.25");
        browser.choose("Size", "L");
        browser.fill("More", "{\"a\": 1}");
        browser.upload("List", file("list.txt", "<b>first</b>"));
        browser.inspect("job");
        browser.click("Run");
        browser.awaitText(".tasks", "Waiting");
        String run = browser.location();
        assertThat(browser.texts(".tasks li"))
                .satisfiesExactly(
                        read -> assertThat(read).contains("Completed"),
                        rest -> assertThat(rest).contains("Waiting"),
                        judge -> assertThat(judge).contains("To come"));
        browser.inspect("run-live");
        browser.click("read");
        browser.awaitText("2.5 <b>first</b>");
        browser.inspect("run-log");
        browser.open("/jobs/pipelines");
        browser.awaitText("1 run in line");
        browser.inspect("pipelines");

        browser.open(run);
        advance(Duration.ofMinutes(61));
        browser.awaitText("Not good enough");
        browser.click("Retry");
        await("the task has failed twice")
                .until(() -> browser.texts(".tasks .tone-bad.state").size() == 2);

        JsonNode input =
                account.get("/executions/" + run.replaceAll("\\D", "")).ok().path("input");
        assertThat(input.toString())
                .contains("\"n\":1.25,\"day\":\"2027-01-31\",\"size\":\"L\",\"dry\":false,\"more\":{\"a\":1}");
        browser.open("/jobs/runs/"
                + account.post("/jobs/check/executions", Map.of("input", input))
                        .ok()
                        .path("id")
                        .asText());
        browser.click("Cancel the run");
        browser.confirm();
        browser.awaitText("[role=status]", "Cancelled");
    }

    @Test
    void itemsAreSearchedAndEditedInTheGridWithoutUndoingAnothersChange() {
        importItems(IntStream.range(0, 60)
                .mapToObj(n -> "X" + n + ",Mug " + n + "\n")
                .collect(Collectors.joining("", "EAN_13,DESCRIPTION\n", "")));
        logIn(account, "operator");
        browser.open("/items/PRODUCTS");
        browser.click("Show more");
        browser.awaitText("Mug 59");
        assertThat(browser.texts("tbody tr")).hasSize(63);
        browser.fill("Search", "applian");
        browser.press(Keys.ENTER);
        await("the search").until(() -> browser.texts("tbody tr").size() == 2);

        browser.click(By.cssSelector("[aria-label='Edit 2000000000015']"));
        browser.fill("PRICE", "dear");
        browser.click("Save");
        browser.awaitText(".field-error", "dear");
        browser.inspect("items");
        importItems("EAN_13,DESCRIPTION\n2000000000015,Copper kettle\n");
        browser.fill("PRICE", "41.00");
        browser.click("Save");
        browser.awaitText("tbody", "Copper kettle");
        assertThat(items()).startsWith("Copper kettle 41.00");

        browser.click(By.cssSelector("[aria-label='Tick 2000000000022']"));
        browser.click("Delete ticked");
        browser.confirm();
        browser.awaitText("1 item deleted.");
        browser.click("2000000000015");
        browser.awaitText("ins", "41.00");
        browser.inspect("item");

        browser.open("/items/PRODUCTS/new");
        browser.fill("EAN_13", "2000000000039");
        browser.fill("DESCRIPTION", "=1+1");
        browser.click("Add the item");
        browser.awaitText(".field-error", "Another item already has");
        browser.inspect("item-new");
        browser.fill("EAN_13", "2000000000046");
        browser.click("Add the item");
        browser.awaitText("The item is added.");
        assertThat(User.of(account, "viewer")
                        .logIn()
                        .get("/items/PRODUCTS/export?format=csv&search=20000")
                        .text())
                .contains("Copper kettle", "Apron", "'=1+1")
                .doesNotContain("Toaster", "Mug");
    }

    private void decide(String identifier, String button, String outcome) {
        String card = "//form[.//a='" + identifier + "']";
        browser.click(By.xpath(card + "//button[@aria-label='" + button + "']"));
        browser.find(By.xpath(card + "//span[.='" + outcome + "']"));
    }

    private void importItems(String csv) {
        account.request("POST", "/item-tables/PRODUCTS/items")
                .body("text/csv", csv)
                .send()
                .ok();
    }

    private List<String> items() {
        return account.get("/item-tables/PRODUCTS/items")
                .ok()
                .path("items")
                .valueStream()
                .map(item -> item.at("/fields/DESCRIPTION").asText() + " "
                        + item.at("/fields/PRICE").asText())
                .toList();
    }
}
