package io.crossdock.web.console.events;

import io.crossdock.accounts.Caller;
import io.crossdock.delivery.PlanActions;
import io.crossdock.delivery.ledger.Debt;
import io.crossdock.platform.Page;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Words;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** The records that a subscription is still owed. */
@ApplicationScoped
public class OwedPages implements Pages {
    public record Owed(Caller caller, String subscription, Link here, Page<PlanActions.Owed> records) {}

    @Inject
    PlanActions plans;

    @Override
    public void addTo(Routes routes) {
        routes.get(
                "/events/owed/{name}",
                visit -> Answer.page(
                        "Owed records",
                        "events/owed",
                        new Owed(
                                visit.caller(),
                                visit.path("name"),
                                visit.here(),
                                plans.owed(visit.caller(), visit.path("name"), visit.paging()))));
        routes.post("/events/owed/{name}/discard", visit -> {
            long records = plans.discardFailed(visit.caller(), visit.path("name"), visit.query("reason"))
                    .records();
            return Answer.redirect(Link.to("events", "owed", visit.path("name")))
                    .saying("Gave up " + Words.count(records, "failed record") + ".");
        });
    }

    public static String words(Debt.Kind kind) {
        return switch (kind) {
            case FAILED -> "Failed";
            case MISSING -> "Unknown to the target";
            case WAITING -> "Waits for another record";
            case READY -> "About to be sent";
        };
    }
}
