package io.crossdock.client;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Cli;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import org.junit.jupiter.api.Test;

class UserCommandsIT extends HubIT {
    @Test
    void anAdminManagesUsersAndReadsTheAuditLog() {
        Cli cli = Cli.of(newAccount());
        cli.pipe("a long enough one\n", "users", "add", "ops", "--role", "viewer")
                .expect(0);
        assertThat(cli.ok("users", "role", "ops", "--role", "operator").out()).contains("operator");
        assertThat(cli.pipe("short\n", "users", "password", "ops").err()).contains("12 to 200");
        cli.ok("users", "remove", "ops");
        assertThat(Json.column(
                        cli.ok("audit", "--kind", "user", "--json").json().path("items"), "action"))
                .containsExactly("removed", "changed the role", "added");
    }
}
