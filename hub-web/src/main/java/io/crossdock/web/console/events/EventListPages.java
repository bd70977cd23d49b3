package io.crossdock.web.console.events;

import io.crossdock.accounts.Caller;
import io.crossdock.events.EventType;
import io.crossdock.events.Status;
import io.crossdock.operations.Directories;
import io.crossdock.operations.EventActions;
import io.crossdock.operations.EventFilter;
import io.crossdock.operations.EventView;
import io.crossdock.operations.EventViews;
import io.crossdock.platform.Page;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Choice;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import io.crossdock.web.console.Words;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;

/** The list of events, and actions on several of them. */
@ApplicationScoped
public class EventListPages implements Pages {
    private static final String TROUBLE = "ERROR,COMPLETE_WITH_ERRORS,HELD";
    private static final String OPEN = "PENDING,PRE_PROCESSING,PROCESSING,POST_PROCESSING";

    public record Listing(Caller caller, Link here, Form form, Directories.Directory names, Page<EventView> events) {
        public boolean isFiltered() {
            return !here.with("cursor", null).query().isEmpty();
        }

        public List<Choice> statuses() {
            return Stream.of(
                            List.of(new Choice(TROUBLE, "Failed or held"), new Choice(OPEN, "Under way")),
                            Choice.of(Status.values()),
                            Choice.of(names.statuses()))
                    .flatMap(List::stream)
                    .toList();
        }

        public List<Choice> types() {
            return Stream.of(EventType.values())
                    .map(type -> new Choice(type.name(), EventWords.kind(type)))
                    .toList();
        }
    }

    public record Refused(String summary, List<EventActions.Result> results, String back) {}

    @Inject
    EventViews views;

    @Inject
    EventActions actions;

    @Inject
    Directories directories;

    @Override
    public void addTo(Routes routes) {
        routes.get("/events", this::list);
        routes.post("/events/actions", this::act);
    }

    private Answer list(Visit visit) {
        String id = visit.query("id");
        if (id != null) {
            return Answer.redirect(Link.to("events", id));
        }
        EventFilter filter = new EventFilter(
                visit.query("topic"),
                visit.query("publication"),
                visit.query("subscription"),
                visit.query("type"),
                visit.form().values("status").stream()
                        .flatMap(given -> Stream.of(given.split(",", -1)))
                        .filter(status -> !status.isBlank())
                        .toList());
        Caller caller = visit.caller();
        return Answer.page(
                "Events",
                "events/list",
                new Listing(
                        caller,
                        visit.here(),
                        visit.form(),
                        directories.of(caller),
                        views.list(caller, filter, visit.paging())));
    }

    private Answer act(Visit visit) {
        EventActions.Action action = visit.form()
                .as("action", EventActions.Action.class)
                .orElseThrow(() -> Refusal.invalid("Choose an action"));
        List<EventActions.Result> results = actions.act(
                        visit.caller(),
                        new EventActions.Bulk(
                                action, visit.form().values("id"), null, visit.query("reason"), null, false))
                .items();
        List<EventActions.Result> refused =
                results.stream().filter(result -> result.error() != null).toList();
        String summary = Words.of(action) + ": done for " + Words.count(results.size() - refused.size(), "event");
        return refused.isEmpty()
                ? visit.back().saying(summary + ".")
                : Answer.page(
                        "Some events were refused",
                        "events/refused",
                        new Refused(
                                summary + ", and refused for " + refused.size() + ".",
                                refused,
                                visit.back().url()));
    }
}
