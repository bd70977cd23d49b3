package io.crossdock.monitoring;

import io.crossdock.accounts.ApiKeys;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;

@ApplicationScoped
class KeyRetirement implements Chore {
    @Inject
    ApiKeys keys;

    @Override
    public Duration period() {
        return Duration.ofSeconds(10);
    }

    @Override
    public void run() {
        keys.retire();
    }
}
