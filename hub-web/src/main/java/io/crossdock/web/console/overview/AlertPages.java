package io.crossdock.web.console.overview;

import io.crossdock.accounts.Caller;
import io.crossdock.messaging.DeadLetters;
import io.crossdock.monitoring.Alert;
import io.crossdock.monitoring.Alerts;
import io.crossdock.operations.Download;
import io.crossdock.platform.Page;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Alerts and dead letters. */
@ApplicationScoped
public class AlertPages implements Pages {
    public record AlertList(Caller caller, Link here, Alert.State state, Page<Alert> alerts) {}

    public record Letters(Caller caller, Link here, Page<DeadLetters.DeadLetter> letters) {}

    @Inject
    Alerts alerts;

    @Inject
    DeadLetters letters;

    @Override
    public void addTo(Routes routes) {
        routes.get("/overview/alerts", visit -> {
            Alert.State state = visit.form().as("state", Alert.State.class).orElse(Alert.State.OPEN);
            return Answer.page(
                    "Alerts",
                    "overview/alerts",
                    new AlertList(
                            visit.caller(), visit.here(), state, alerts.list(visit.caller(), state, visit.paging())));
        });
        routes.post("/overview/alerts/{id}/acknowledge", visit -> {
            alerts.acknowledge(visit.caller(), visit.path("id"));
            return visit.back().saying("The alert is closed.");
        });
        routes.get(
                "/overview/dead-letters",
                visit -> Answer.page(
                        "Dead letters",
                        "overview/deadLetters",
                        new Letters(visit.caller(), visit.here(), letters.list(visit.caller(), visit.paging()))));
        routes.get("/overview/dead-letters/{id}/body", visit -> {
            byte[] body = letters.body(visit.caller(), visit.path("id"));
            return Answer.file(
                    Download.of("application/octet-stream", "dead-letter-" + visit.path("id"), out -> out.write(body)));
        });
        routes.post("/overview/dead-letters/{id}/remove", visit -> {
            letters.remove(visit.caller(), visit.path("id"));
            return visit.back().saying("The dead letter is removed.");
        });
    }

    public static String title(Alert alert) {
        return switch (alert.rule()) {
            case "hub:error" -> "Errors";
            case "hub:blocked" -> "Blocked";
            case "hub:held" -> "Held for approval";
            case "hub:retrying" -> "Failing for a long time";
            case "hub:dead-letter" -> "Dead letters";
            default -> "Rule " + alert.rule();
        };
    }
}
