package io.crossdock.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.platform.Refusal;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;

class VaultTest {
    private final Vault vault = new Vault(key((byte) 1));

    @Test
    void aSecretOpensOnlyInItsPlaceAndWithItsKey() {
        byte[] sealed = vault.seal("here", "Crème");

        assertThat(vault.open("here", sealed)).isEqualTo("Crème");
        assertThat(vault.seal("here", "Crème")).isNotEqualTo(sealed);
        assertThatThrownBy(() -> vault.open("there", sealed)).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> new Vault(key((byte) 2)).open("here", sealed)).hasMessageContaining("HUB_SECRET_KEY");
    }

    private static String key(byte first) {
        return Base64.getEncoder().encodeToString(Arrays.copyOf(new byte[] {first}, 32));
    }
}
