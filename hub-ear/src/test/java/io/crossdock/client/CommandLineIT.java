package io.crossdock.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Cli;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CommandLineIT extends ClientIT {
    private final Cli cli = Cli.of(main);

    @Test
    void aScriptPublishesInPartsAndAnotherConsumes() throws IOException {
        Path latin = Files.writeString(folder.resolve("a.csv"), csv("01,Crème,1"), ISO_8859_1);
        String id = cli.ok("open", name).out().strip();
        cli.ok("upload", id, "1", latin.toString(), "--charset", "windows-1252");
        cli.ok("notify", id, "--row-count", "1");

        JsonNode pulled = cli.ok("pull", name, "--json").json();
        String delivery = pulled.path("id").asText();
        assertThat(cli.ok("records", delivery).out()).isEqualToNormalizingNewlines(csv("01,Crème,1"));
        cli.ok("notify", delivery, "--attempt", pulled.path("attempt").asText());

        assertThat(main.status(delivery)).isEqualTo("COMPLETE");
        assertThat(cli.run("pull", name).expect(5).out()).isEmpty();
    }

    @Test
    void waitingTellsAnOpenDeliveryFromAFailedOne() {
        JsonNode event = cli.pipe(csv("01,Pan,1"), "publish", name, "-", "--wait", "--timeout", "0", "--json")
                .expect(5)
                .json();

        cli.ok("status", event.at("/children/0/id").asText(), "--to", "Error", "--reason", "gave up");

        assertThat(cli.run("event", event.path("id").asText(), "--wait")
                        .expect(4)
                        .err())
                .contains(name, "gave up");
    }

    @Test
    void aFileIsSafeForSpreadsheetsAndStandardOutputIsExact() {
        publish(name, csv("01,=1+1,1"));
        Path file = folder.resolve("state.csv");

        cli.ok("state", name, "-o", file.toString());
        assertThat(file).content(UTF_8).contains("'=1+1");
        cli.ok("state", name, "-o", file.toString(), "--for", "machine");
        assertThat(file).content(UTF_8).contains(",=1+1,");
        assertThat(cli.ok("range", name, "--to", "1").out()).contains(",=1+1,");
    }

    @Test
    void textFromTheHubCannotControlTheTerminal() {
        String reason = "a\033[2J\u009b31m\nb";
        main.post("/subscriptions/" + name + "/pause", Map.of("reason", reason)).ok();

        assertThat(cli.ok("subscriptions", name).out()).contains("[2J").doesNotContain("\033", "\u009b", "\nb");
        Cli.Result json = cli.ok("subscriptions", name, "--json");
        assertThat(json.out()).doesNotContain("\033", "\u009b");
        assertThat(json.json().path("history"))
                .isEqualTo(main.get("/subscriptions/" + name).ok().path("history"));
    }

    @Test
    void aBulkActionNeedsAChoiceAndReportsEachRefusal() {
        String first = main.child(publish(name, csv("01,Pan,1")), name);
        String second = main.child(publish(name, csv("02,Pot,1")), name);

        cli.run("discard", "--subscription", "").expect(2);
        assertThat(cli.run("approve", first, second).expect(1).err()).contains("2 of 2");
        cli.ok("discard", "--subscription", name, "--status", "PENDING,HELD", "--reason", "obsolete");

        assertThat(main.status(first)).isEqualTo("DISCARDED");
        assertThat(event(second).path("history").toString()).contains("obsolete");
    }

    @Test
    void inferredDefinitionsApplyAsTheyAreAndTakeTheirSample() throws IOException {
        Cli fresh = Cli.of(newAccount());
        String sample = Files.writeString(
                        folder.resolve("Été 2027.csv"), "No;on;Price: net\n007;yes;1.50\n008;no;2.25\n")
                .toString();

        fresh.pipe(fresh.ok("infer", sample).out(), "apply", "-").expect(0);

        assertThat(fresh.ok("publish", "ete-2027", sample).out()).contains("stored=2");
        assertThat(fresh.pipe(fresh.ok("export").out(), "apply", "-", "--dry-run")
                        .expect(0)
                        .out())
                .contains("UNCHANGED", "dry run")
                .doesNotContain("CREATED", "UPDATED");
    }

    @Test
    void aSecretComesFromStandardInputAndIsNeverShown() {
        Cli.Result set =
                cli.pipe("s3cret\n", "variables", "set", name, "--json").expect(0);

        assertThat(set.json().path("protected").asBoolean()).isTrue();
        assertThat(cli.ok("variables", "--all").out()).contains(name).doesNotContain("s3cret");
    }

    @Test
    void eachCommonMistakeGetsOneLineAndItsExitCode() throws IOException {
        assertOneLine(new Cli(cli.url(), "").run("me"), 2, "Set HUB_API_KEY");
        assertOneLine(new Cli(cli.url(), "wrong").run("me"), 1, "Check HUB_API_KEY");
        assertOneLine(cli.run("publish", name, "missing.csv"), 2, "There is no file or folder missing.csv");
        assertOneLine(cli.pipe(csv("01,Pan,many"), "publish", name, "-"), 1, "stock");
        // Bound, so that nothing else can take the port, but not listening.
        try (Socket reserved = new Socket()) {
            reserved.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            assertOneLine(
                    new Cli("http://127.0.0.1:" + reserved.getLocalPort(), "key").run("pull", name),
                    3,
                    "Cannot connect to the hub");
        }
    }

    @Test
    void skippedRowsShowInTheExitCodeAndCanBeListed() {
        apply("publications: {$name: {application: $name, topic: $name, invalidRows: skip}}");

        JsonNode event = cli.pipe(csv("01,Pan,1", "02,Pot,many"), "publish", name, "-", "--json")
                .expect(4)
                .json();

        assertThat(cli.ok("invalid-rows", event.path("id").asText()).out())
                .hasLineCount(2)
                .contains("stock,many");
    }

    @Test
    void anAlertIsListedUntilItIsAcknowledged() {
        Api account = newAccount();
        Cli own = Cli.of(account);
        own.ok("apply", "examples/first-publication/definitions.yaml");
        own.ok("notify", "--publication", "erp-products", "--status", "Error", "--message", "Disk full");
        JsonNode alert =
                await("an alert opens").until(() -> account.get("/alerts").ok().at("/items/0"), JsonNode::isObject);

        assertThat(own.ok("alerts", "--state", "open").out()).contains("OPEN", "Disk full");
        assertThat(own.ok("alerts", "acknowledge", alert.path("id").asText()).out())
                .contains("CLOSED");
    }

    @Test
    void helpNeedsNoHub() {
        Cli unset = new Cli("", "");

        assertThat(unset.ok("help").out()).contains("HUB_API_KEY", "publish", "dead-letters");
        assertThat(unset.ok("help", "variables", "set").out()).contains("--plain");
    }

    private static void assertOneLine(Cli.Result result, int exit, String text) {
        assertThat(result.expect(exit).err()).hasLineCount(1).contains(text);
        assertThat(result.out()).isEmpty();
    }
}
