package io.crossdock.web.console.overview;

import io.crossdock.accounts.Caller;
import io.crossdock.items.ItemTables;
import io.crossdock.monitoring.Traffic;
import io.crossdock.operations.Overviews;
import io.crossdock.platform.Paging;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Tab;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

@ApplicationScoped
public class OverviewPages implements Pages {
    public static final List<Tab> TABS = List.of(
            new Tab("Status", Link.to("overview")),
            new Tab("Alerts", Link.to("overview", "alerts")),
            new Tab("Dead letters", Link.to("overview", "dead-letters")));

    public record Glance(Link here, List<Concern> concerns, Charts charts, FlowMap map) {}

    /** What an account without topics sees. */
    public record Welcome(Caller caller, List<Concern> concerns, boolean hasItems) {}

    @Inject
    Overviews overviews;

    @Inject
    Traffic traffic;

    @Inject
    ItemTables itemTables;

    @Override
    public void addTo(Routes routes) {
        routes.get("/overview", this::status);
    }

    private Answer status(Visit visit) {
        Caller caller = visit.caller();
        Overviews.Overview overview = overviews.of(caller);
        if (overview.lanes().isEmpty()) {
            boolean hasItems =
                    !itemTables.list(caller, new Paging(1, null)).items().isEmpty();
            return Answer.page("Welcome", "overview/welcome", new Welcome(caller, Concern.all(overview), hasItems));
        }
        Charts charts = new Charts(traffic.of(
                caller, visit.form().as("period", Traffic.Period.class).orElse(null)));
        return Answer.page(
                "Overview",
                "overview/status",
                new Glance(visit.here(), Concern.all(overview), charts, new FlowMap(overview.lanes())));
    }
}
