package io.crossdock.client;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Cli;
import io.crossdock.testing.PlanIT;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanCommandsIT extends PlanIT {
    private final Cli cli = Cli.of(main);

    @Test
    void anOperatorFindsOutWhyARecordIsMissingAndPutsItRight(@TempDir Path folder) throws IOException {
        topic("full");
        table("sku text primary key, price numeric constraint " + name + "_cheap check (price < 100), stock int");
        plan("condition: 'price > 0'");
        String delivery = id(deliver("sku,price\nK1,5\nK2,0\nK3,500\n"));
        Path plans = Files.writeString(folder.resolve("plans.yaml"), named("plans: [{table: item, into: $name}]"));

        assertThat(cli.ok("trace", name, "K2").out()).contains("line 3", "The condition is false: price > 0");
        assertThat(cli.ok("traces", delivery, "--outcome", "failed").out())
                .contains("K3", "_cheap")
                .doesNotContain("K1");
        assertThat(cli.ok("owed", name).out()).contains("K3", "FAILED");
        assertThat(cli.ok("dry-run", name, "--plans", plans.toString()).out()).contains("inserted=2", "unchanged=1");
        assertThat(summary(ended(id(
                        cli.ok("reprocess", delivery, "--failed-only", "--json").json()))))
                .isEqualTo("COMPLETE_WITH_ERRORS failed=1");
        assertThat(cli.ok("discard-failed", name).out()).contains("1");
        assertThat(summary(ended(id(cli.ok("resend", name, "--json").json().at("/items/0")))))
                .isEqualTo("COMPLETE_WITH_ERRORS updated=1 skipped=1 failed=1");
    }

    @Test
    void importedCounterpartsAreUpdatedAndNotCreated() {
        topic("full");
        Shop shop = shop(
                "plans: [{table: item, removedItem: delete, request: {path: /items, update: {method: PUT, path: '/items/{counterpart}'},"
                        + " delete: {method: DELETE, path: '/items/{counterpart}'}}}]");

        cli.pipe("sku,counterpart\nK1,70\nUNKNOWN,71\n", "counterparts", shop.name(), "-")
                .expect(0);

        assertThat(summary(ended(publishFor(shop, price(5))))).isEqualTo("COMPLETE updated=1");
        assertThat(shop.service().calls())
                .map(call -> call.method() + " " + call.path())
                .containsExactly("PUT /items/70");
    }
}
