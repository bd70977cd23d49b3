package io.crossdock.web.console.setup;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Definitions;
import io.crossdock.delivery.PlanActions;
import io.crossdock.delivery.SubscriptionState;
import io.crossdock.delivery.SubscriptionViews;
import io.crossdock.delivery.Subscriptions;
import io.crossdock.drafting.Samples;
import io.crossdock.operations.Downloads;
import io.crossdock.operations.EventFilter;
import io.crossdock.operations.EventView;
import io.crossdock.operations.EventViews;
import io.crossdock.platform.Json;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.publishing.Publisher;
import io.crossdock.publishing.SourceRuns;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.DataFiles;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import io.crossdock.web.console.Words;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How a topic, a publication or a subscription is doing, and what can be done with it. */
@ApplicationScoped
public class FlowPages implements Pages {
    private static final Paging RECENT = new Paging(8, null);

    public record TopicPage(
            Summaries.Summary topic,
            Caller caller,
            List<Summaries.Summary> publications,
            List<Summaries.Summary> subscriptions) {}

    public record Records(Link topic, List<Samples.Sample> samples) {}

    /** @param tables those of its topic */
    public record PublicationPage(
            Summaries.Summary publication,
            Caller caller,
            boolean runnable,
            boolean full,
            List<String> tables,
            List<EventView> recent,
            Form form) {}

    /** @param folder where its files are written, if its connection is a folder */
    public record SubscriptionPage(
            Summaries.Summary subscription,
            Caller caller,
            SubscriptionViews.View view,
            boolean pulled,
            @Nullable String folder,
            List<EventView> recent,
            boolean owed) {}

    @Inject
    Definitions definitions;

    @Inject
    Summaries summaries;

    @Inject
    Samples samples;

    @Inject
    Downloads downloads;

    @Inject
    DataFiles files;

    @Inject
    Publisher publisher;

    @Inject
    SourceRuns sources;

    @Inject
    EventViews events;

    @Inject
    Subscriptions subscriptions;

    @Inject
    SubscriptionViews views;

    @Inject
    PlanActions plans;

    @Override
    public void addTo(Routes routes) {
        routes.get("/setup/topics/{name}", this::topic);
        routes.get(
                "/setup/topics/{name}/sample",
                visit -> Answer.part(
                        "setup/sample",
                        new Records(
                                Kind.TOPICS.link(visit.path("name")), samples.of(visit.caller(), visit.path("name")))));
        routes.get(
                "/setup/topics/{name}/records",
                visit -> Answer.file(
                        downloads.ofTopic(visit.caller(), visit.path("name"), null, null, files.wish(visit))));
        routes.get("/setup/publications/{name}", this::publication);
        routes.post(
                "/setup/publications/{name}",
                visit -> visit.submit(form -> publish(visit), form -> publication(visit)));
        routes.post("/setup/publications/{name}/run", visit -> {
            sources.run(visit.caller(), visit.path("name"));
            return Answer.redirect(Kind.PUBLICATIONS.link(visit.path("name"))).saying("It has been started.");
        });
        routes.get("/setup/subscriptions/{name}", this::subscription);
        routes.post(
                "/setup/subscriptions/{name}/actions/{action}",
                visit -> Answer.redirect(Kind.SUBSCRIPTIONS.link(visit.path("name")))
                        .saying(act(visit.caller(), visit.path("name"), visit.path("action"))));
    }

    private Answer topic(Visit visit) {
        Caller caller = visit.caller();
        String name = visit.path("name");
        JsonNode all = definitions.export(caller);
        Predicate<JsonNode> ofTopic = spec ->
                spec.path("topic").asText().equals(name) || spec.path("topics").has(name);
        return Answer.page(
                name,
                "setup/topic",
                new TopicPage(
                        summaries.of(caller, Kind.TOPICS, name, Kind.TOPICS.find(all, name)),
                        caller,
                        summaries.of(caller, Kind.PUBLICATIONS, all, ofTopic),
                        summaries.of(caller, Kind.SUBSCRIPTIONS, all, ofTopic)));
    }

    private Answer publication(Visit visit) {
        Caller caller = visit.caller();
        String name = visit.path("name");
        JsonNode all = definitions.export(caller);
        JsonNode spec = Kind.PUBLICATIONS.find(all, name);
        JsonNode topic = Kind.TOPICS.find(all, spec.path("topic").asText());
        return Answer.page(
                name,
                "setup/publication",
                new PublicationPage(
                        summaries.of(caller, Kind.PUBLICATIONS, name, spec),
                        caller,
                        spec.hasNonNull("source") || spec.hasNonNull("preProcess"),
                        topic.path("type").asText().equalsIgnoreCase("full"),
                        Parts.keys(topic.path("tables")).toList(),
                        events.list(caller, new EventFilter(null, name, null, "PUBLICATION", List.of()), RECENT)
                                .items(),
                        visit.form()));
    }

    private Answer publish(Visit visit) throws IOException {
        long id = publisher.publish(
                visit.caller(), visit.path("name"), files.chosen(visit).upload(), Json.MAPPER.createObjectNode(), null);
        return Answer.redirect(Link.to("events", id)).saying("The file is published.");
    }

    private Answer subscription(Visit visit) {
        Caller caller = visit.caller();
        String name = visit.path("name");
        JsonNode all = definitions.export(caller);
        JsonNode spec = Kind.SUBSCRIPTIONS.find(all, name);
        JsonNode connection =
                all.path("connections").path(spec.path("connection").asText());
        return Answer.page(
                name,
                "setup/subscription",
                new SubscriptionPage(
                        summaries.of(caller, Kind.SUBSCRIPTIONS, name, spec),
                        caller,
                        views.get(caller, name),
                        spec.path("when").asText().equalsIgnoreCase("pull"),
                        connection.path("type").asText().equals("folder")
                                ? "files/" + caller.account() + "/"
                                        + connection.path("path").asText()
                                : null,
                        events.list(caller, new EventFilter(null, null, name, null, List.of()), RECENT)
                                .items(),
                        !plans.owed(caller, name, new Paging(1, null)).items().isEmpty()));
    }

    /** Returns what to tell the user. */
    private String act(Caller caller, String name, String action) {
        return switch (action) {
            case "run" -> {
                subscriptions.run(caller, name, null);
                yield "What is waiting is being delivered.";
            }
            case "pause" -> setState(caller, name, SubscriptionState.PAUSED);
            case "resume" -> setState(caller, name, SubscriptionState.ACTIVE);
            case "disable" -> setState(caller, name, SubscriptionState.DISABLED);
            case "resend" ->
                plans.resend(caller, name, null).isEmpty()
                        ? "The topic holds nothing to send."
                        : "Everything is being sent again.";

            default -> throw Refusal.notFound("action", action);
        };
    }

    private String setState(Caller caller, String name, SubscriptionState state) {
        subscriptions.setState(caller, name, state, null);
        return name + " is " + Words.of(state).toLowerCase(Locale.ROOT) + ".";
    }
}
