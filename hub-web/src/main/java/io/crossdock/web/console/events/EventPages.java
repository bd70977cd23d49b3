package io.crossdock.web.console.events;

import io.crossdock.accounts.Caller;
import io.crossdock.events.EventType;
import io.crossdock.operations.EventActions;
import io.crossdock.operations.EventStories;
import io.crossdock.operations.EventView;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Tab;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One event: its story, and what an operator can do about it. */
@ApplicationScoped
public class EventPages implements Pages {
    public record One(Caller caller, EventStories.Story story) {
        public EventView event() {
            return story.event();
        }

        public Link link() {
            return Link.to("events", event().id());
        }

        public boolean can(EventActions.Action action) {
            return story.actions().contains(action);
        }

        public boolean hasRecords() {
            return event().topic() != null
                    && (event().type() == EventType.PUBLICATION || event().type() == EventType.SUBSCRIPTION);
        }

        public List<Tab> tabs() {
            Tab summary = new Tab("Summary", link());
            Tab data = new Tab("Data", link().below("data"));
            return event().type() == EventType.SUBSCRIPTION
                    ? List.of(summary, data, new Tab("Traces", link().below("traces")))
                    : List.of(summary, data);
        }

        /** The children of an event of the family or, for null, those without a parent in sight. */
        public List<EventView> below(@Nullable EventView parent) {
            return story.family().stream()
                    .filter(member -> parent == null
                            ? story.family().stream()
                                    .noneMatch(other -> other.id().equals(member.parentId()))
                            : parent.id().equals(member.parentId()))
                    .toList();
        }

        /** Seconds between refreshes; 0 once nothing in its tree can change by itself. */
        public int pace() {
            if (event().status().isOpen()) {
                return 1;
            }
            return story.family().stream().anyMatch(member -> member.status().isOpen()) ? 3 : 0;
        }
    }

    @Inject
    EventStories stories;

    @Inject
    EventActions actions;

    @Override
    public void addTo(Routes routes) {
        routes.get("/events/{id}", visit -> {
            One one = one(visit);
            return Answer.page(EventWords.title(one.event()), "events/summary", one);
        });
        routes.post("/events/{id}/actions", this::act);
    }

    One one(Visit visit) {
        return new One(visit.caller(), stories.of(visit.caller(), visit.path("id")));
    }

    private Answer act(Visit visit) {
        Form form = visit.form();
        EventActions.Action action =
                form.as("action", EventActions.Action.class).orElseThrow(() -> Refusal.invalid("Choose an action"));
        long next = actions.act(
                visit.caller(),
                visit.path("id"),
                action,
                new EventActions.Why(form.text("reason"), form.text("status"), form.isChecked("failedOnly")));
        return Answer.redirect(Link.to("events", next))
                .saying(
                        switch (action) {
                            case REPROCESS ->
                                "Event " + visit.path("id") + " is being reprocessed. This is the new delivery.";
                            case DISCARD -> "The event is discarded.";
                            case APPROVE -> "The delivery is approved.";
                            case RUN -> "The subscription is running.";
                            case STATUS -> "The status is set.";
                        });
    }
}
