package io.crossdock.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Cli;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyRotationIT extends HubIT {
    private final Api account = newAccount();

    @Test
    void bothSecretsWorkDuringTheOverlapAndThenOnlyTheNewOne() {
        Api old = account.newKey("operator");
        String keyName = old.keyName();

        Api renewed = with(Cli.of(account)
                .ok("keys", "rotate", keyName, "--overlap", "2h", "--json")
                .json());

        assertThat(renewed.get("/me").ok().path("role").asText()).isEqualTo("operator");
        assertThat(List.of(renewed.keyName(), old.keyName())).containsExactly(keyName, keyName + "-former");
        account.post("/api-keys/" + keyName + "/rotate").expect(409);
        advance(Duration.ofHours(1));
        old.get("/me").ok();
        advance(Duration.ofHours(1));
        old.get("/me").expect(401);
        assertThat(jms(renewed).complete("0").code()).isEqualTo(2);
        assertThat(Json.column(account.get("/audit?subject=" + keyName).ok().path("items"), "action"))
                .containsExactly("rotated", "issued");
    }

    @Test
    void aRetiringKeyDoesNotCountAsTheLastAdminKey() {
        Api renewed = with(account.post("/api-keys/admin/rotate").ok());

        account.delete("/api-keys/admin").expect(409);
        renewed.delete("/api-keys/admin-former").expect(204);

        account.get("/me").expect(401);
    }

    private Api with(JsonNode key) {
        return new Api(
                account.url(),
                account.jmsPort(),
                account.account(),
                key.path("apiKey").asText());
    }
}
