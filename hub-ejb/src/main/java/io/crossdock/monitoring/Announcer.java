package io.crossdock.monitoring;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Connections;
import io.crossdock.connectors.http.Webhooks;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Settings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.temporal.ChronoUnit;

/** Words an alert for a recipient, and sends it. */
@ApplicationScoped
class Announcer {
    @Inject
    Alerts alerts;

    @Inject
    Connections connections;

    @Inject
    Webhooks webhooks;

    void announce(Catalog catalog, long alertId, Recipient recipient) {
        Alert alert = alerts.find(catalog.accountId(), alertId).orElseThrow(() -> Refusal.notFound("alert", alertId));
        switch (recipient.channel()) {
            case EMAIL -> mail(catalog.account(), alert, recipient.name());
            case WEBHOOK -> post(catalog, alert, recipient.name());
        }
    }

    /** The subject has only names, whose characters are plain. Free text stays in the body. */
    private static void mail(String account, Alert alert, String address) {
        long unlisted = alert.subjectCount() - alert.subjects().size();
        String body = String.join(
                "\n",
                alert.message(),
                "",
                "About: " + String.join(", ", alert.subjects()) + (unlisted == 0 ? "" : " and " + unlisted + " more"),
                "Occurrences so far: " + alert.count(),
                "Opened: " + alert.openedAt().truncatedTo(ChronoUnit.SECONDS),
                "State: " + alert.state(),
                "",
                "Further occurrences are added to this alert without another mail.");
        MailServer.from(Settings::find)
                .send(address, "[Crossdock " + account + "] Alert " + alert.id() + ": " + alert.rule(), body);
    }

    private void post(Catalog catalog, Alert alert, String connectionName) {
        ObjectNode document = Json.MAPPER.valueToTree(alert);
        // The other recipients are none of this one's business.
        document.put("account", catalog.account()).remove("actions");
        connections.use(catalog, connectionName, connection -> {
            webhooks.post(connection, document.toString());
            return true;
        });
    }
}
