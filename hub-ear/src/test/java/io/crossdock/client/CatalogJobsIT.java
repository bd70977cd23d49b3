package io.crossdock.client;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Cli;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import io.crossdock.testing.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The example, with a distributor and two suppliers. */
class CatalogJobsIT extends HubIT {
    private static final Path EXAMPLE = Launcher.HOME.resolve("examples/catalog-jobs");
    private static final String PAN = "0200000000011";
    private static final String TORCH = "2000000000015";
    private static final String UNKNOWN = "9999999999994";

    private Api distributor;
    private Api acme;
    private Api bolt;
    private String job;

    @BeforeEach
    void setUpTheExample() throws IOException {
        distributor = newAccount();
        acme = newAccount();
        bolt = newAccount();
        job = distributor.account() + ":create-products";
        distributor.apply(Files.readString(EXAMPLE.resolve("definitions.yaml"))
                .replace("acme", acme.account())
                .replace("bolt", bolt.account()));
        load(Files.readString(EXAMPLE.resolve("catalog.csv")));
        distributor
                .put("/variables/api_key", Map.of("value", distributor.key(), "protected", true))
                .ok();
        Cli.of(distributor).ok("jobs", "import", EXAMPLE.resolve("export").toString());
        Cli.of(distributor)
                .ok(
                        "jobs",
                        "import",
                        EXAMPLE.resolve("shared").toString(),
                        "--share-with",
                        acme.account() + "," + bolt.account());
    }

    @Test
    void eachSupplierGetsThreeFieldsOfTheProductsThatItAskedFor() {
        JsonNode output = run(acme, PAN + "\r\n " + TORCH + "," + UNKNOWN + "\n" + PAN + "\n")
                .path("output");
        run(bolt, TORCH);

        assertThat(output)
                .isEqualTo(Json.parse(
                        "{\"requested\": 3, \"found\": 2, \"created\": 2, \"updated\": 0, \"rejected\": 0}"));
        String pan = "{\"EAN_13\": \"" + PAN
                + "\", \"DESCRIPTION\": \"Cast-iron pan 26 cm\", \"CATEGORY\": \"Cookware\", \"PURCHASE_PRICE\": null}";
        String torch = "{\"EAN_13\": \"" + TORCH
                + "\", \"DESCRIPTION\": \"Crème brûlée torch\", \"CATEGORY\": \"Tools\", \"PURCHASE_PRICE\": null}";
        assertThat(items(acme).findValues("fields")).containsExactlyInAnyOrder(Json.parse(pan), Json.parse(torch));
        assertThat(items(bolt).findValues("fields")).containsExactly(Json.parse(torch));

        List<String> ids = Json.column(items(acme), "id");
        load("EAN_13,DESCRIPTION\n" + PAN + ",Cast-iron pan 28 cm\n");

        assertThat(run(acme, PAN + "\n" + TORCH).at("/output/updated").asInt()).isEqualTo(1);
        assertThat(Json.column(items(acme), "id")).isEqualTo(ids);
        assertThat(items(acme).findValuesAsText("DESCRIPTION")).contains("Cast-iron pan 28 cm");

        JsonNode failed = run(bolt, UNKNOWN);
        assertThat(failed.path("status").asText()).isEqualTo("FAILED");
        assertThat(failed.path("error").asText()).contains("None of these EANs");
        assertThat(items(bolt)).hasSize(1);
    }

    @Test
    void theCommandLineRunsAJobAndShowsItsFailure() {
        assertThat(Cli.of(acme)
                        .ok("run", "job", job, "eans=" + PAN + "," + TORCH + "," + UNKNOWN, "--wait")
                        .out())
                .contains("COMPLETED", "requested=3 found=2 created=2");
        assertThat(Cli.of(acme)
                        .run("run", "job", job, "eans=" + UNKNOWN, "--wait")
                        .expect(4)
                        .out())
                .contains("None of these EANs");

        String id = distributor.get("/executions").ok().at("/items/0/id").asText();
        assertThat(Cli.of(distributor).ok("executions", "report", id).out())
                .contains("<Reports job=\"export-products-by-ean\"", "TASK_FAILED");
        assertThat(Cli.of(distributor)
                        .run("executions", "retry", id, "--wait")
                        .expect(4)
                        .out())
                .containsPattern("4 +build_operations");
        assertThat(Cli.of(distributor).ok("run", "task", "data-job-find").out()).contains("totalElements=2");
    }

    private void load(String csv) {
        distributor
                .request("POST", "/item-tables/PRODUCTS/items")
                .body("text/csv", csv)
                .send()
                .ok();
    }

    private JsonNode run(Api supplier, String eans) {
        return supplier.post("/jobs/" + job + "/executions?wait=true", Map.of("input", Map.of("eans", eans)))
                .ok();
    }

    private JsonNode items(Api supplier) {
        return supplier.get("/item-tables/" + distributor.account() + ":PRODUCTS/items")
                .ok()
                .path("items");
    }
}
