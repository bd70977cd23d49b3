package io.crossdock.server;

import io.crossdock.client.Data;
import io.crossdock.client.HubClient;
import io.crossdock.client.JobBundle;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;

/** The demo's distributor and its two suppliers. A set-up that was cut short can be repeated. */
final class DemoCompanies {
    private static final String DISTRIBUTOR = "distributor";
    private static final List<String> SUPPLIERS = List.of("acme", "bolt");
    private static final int PASSWORD_LENGTH = 16;

    private final HubClient hub;
    private final URI url;
    private final Secrets secrets;

    DemoCompanies(HubClient hub, URI url, Secrets secrets) {
        this.hub = hub;
        this.url = url;
        this.secrets = secrets;
    }

    void found() throws IOException {
        addUser(hub, DISTRIBUTOR, "admin");
        for (String supplier : SUPPLIERS) {
            key(supplier, Request.post("accounts").json(Json.object().put("key", supplier)));
        }
        hub.call(Request.post("definitions")
                .data(Data.of(Files.readAllBytes(Installation.example("demo/definitions.yaml")), "application/yaml")));
        hub.call(Request.post("item-tables", "PRODUCTS", "items")
                .data(Data.of(Installation.example("demo/catalogue.csv"))));
        setSecret(
                "api_key",
                key(
                        "shared-job",
                        Request.post("api-keys")
                                .json(Json.object().put("name", "shared-job").put("role", "operator"))));
        hub.call(Request.post("jobs").data(JobBundle.of(Installation.example("catalog-jobs/export"))));
        hub.call(Request.post("jobs")
                .query("shareWith", String.join(",", SUPPLIERS))
                .data(JobBundle.of(Installation.example("catalog-jobs/shared"))));
        for (String name : SUPPLIERS) {
            try (HubClient supplier = new HubClient(url, keyFile(name).read())) {
                addUser(supplier, name, "operator");
                supplier.call(Request.post("item-tables", "main:PRODUCTS", "items")
                        .data(Data.of(Installation.example("demo/" + name + ".csv"))));
                supplier.call(Request.post("tasks", "exchange-send-items")
                        .json(Json.object().put("table", "main:PRODUCTS")));
            }
        }
    }

    String logins() throws IOException {
        StringBuilder lines = new StringBuilder();
        lines.append(login("main", DISTRIBUTOR));
        for (String supplier : SUPPLIERS) {
            lines.append(login(supplier, supplier));
        }
        return lines.toString().stripTrailing();
    }

    private String login(String account, String user) throws IOException {
        return String.format("  Account %-5s user %-12s password %s%n", account, user, password(user));
    }

    void setVariable(String key, String value) {
        hub.call(Request.put("variables", key)
                .json(Json.object().put("value", value).put("protected", false)));
    }

    void setSecret(String key, String value) {
        hub.call(Request.put("variables", key).json(Json.object().put("value", value)));
    }

    private void addUser(HubClient account, String name, String role) throws IOException {
        if (!account.call(Request.get("users"))
                .path("items")
                .findValuesAsText("name")
                .contains(name)) {
            account.call(Request.post("users")
                    .json(Json.object().put("name", name).put("role", role).put("password", password(name))));
        }
    }

    private String password(String user) throws IOException {
        return secrets.password("demo-user-" + user).substring(0, PASSWORD_LENGTH);
    }

    /** The hub shows a key only once. */
    private String key(String name, Request creation) throws IOException {
        DurableFile file = keyFile(name);
        if (!file.exists()) {
            file.write(hub.call(creation).path("apiKey").asText());
        }
        return file.read();
    }

    private DurableFile keyFile(String name) {
        return secrets.file("demo-key-" + name);
    }
}
