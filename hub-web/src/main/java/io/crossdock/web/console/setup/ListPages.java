package io.crossdock.web.console.setup;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Definitions;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** What is defined: of all kinds, and of one. */
@ApplicationScoped
public class ListPages implements Pages {
    public record Home(JsonNode definitions, boolean editable) {
        public int count(Kind kind) {
            return definitions.path(kind.section()).size();
        }
    }

    public record Listing(Kind kind, List<Summaries.Summary> summaries, boolean editable) {}

    @Inject
    Definitions definitions;

    @Inject
    Summaries summaries;

    @Override
    public void addTo(Routes routes) {
        routes.get(
                "/setup",
                visit -> Answer.page(
                        "Set-up",
                        "setup/home",
                        new Home(
                                definitions.export(visit.caller()),
                                visit.caller().may(Permission.ADMINISTER))));
        routes.get("/setup/{section}", this::list);
    }

    private Answer list(Visit visit) {
        Caller caller = visit.caller();
        Kind kind = Kind.of(visit.path("section"));
        return Answer.page(
                kind.title(),
                "setup/list",
                new Listing(
                        kind,
                        summaries.of(caller, kind, definitions.export(caller), any -> true),
                        caller.may(Permission.ADMINISTER)));
    }
}
