package io.crossdock.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ApiPageIT extends BrowserIT {
    @Test
    void theApiCanBeBrowsedWithoutAKey() {
        browser.open("/../api-docs.html#/Events/Events.notification");

        browser.awaitText("Publish a data set in one call");
        browser.awaitText("DXNotifySubscribers");
        assertThat(browser.texts(".errors-wrapper")).isEmpty();
    }
}
