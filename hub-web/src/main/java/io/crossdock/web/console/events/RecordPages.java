package io.crossdock.web.console.events;

import com.google.common.collect.Iterables;
import io.crossdock.accounts.Caller;
import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.delivery.traces.Trace;
import io.crossdock.delivery.traces.Traces;
import io.crossdock.operations.Downloads;
import io.crossdock.operations.EventViews;
import io.crossdock.operations.RecordTracer;
import io.crossdock.operations.Samples;
import io.crossdock.operations.TraceDownloads;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.DataFiles;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An event's records, traces and failures, to look at or to download. Pages load them apart, since they can be many. */
@ApplicationScoped
public class RecordPages implements Pages {
    private static final Paging FAILURES_SHOWN = new Paging(10, null);

    public record Preview(
            Link event,
            Samples.@Nullable Sample sample,
            @Nullable String absence) {}

    public record Tabbed(EventPages.One one, Form form, Link rows) {}

    public record TraceRows(Caller caller, @Nullable String topic, Link here, Page<Trace> traces) {
        public Link find(Trace trace) {
            return Link.to("find").with("topic", topic).withAll("key", trace.key());
        }
    }

    @Inject
    EventPages events;

    @Inject
    EventViews views;

    @Inject
    Samples samples;

    @Inject
    RecordTracer tracer;

    @Inject
    Downloads downloads;

    @Inject
    TraceDownloads traceDownloads;

    @Inject
    DataFiles files;

    @Override
    public void addTo(Routes routes) {
        routes.get("/events/{id}/data", visit -> tab(visit, "Data", "events/data"));
        routes.get(
                "/events/{id}/data/rows",
                visit -> preview(
                        visit,
                        "events/dataRows",
                        () -> samples.records(visit.caller(), visit.path("id"), visit.query("table"))));
        routes.get(
                "/events/{id}/data/file",
                visit -> Answer.file(downloads.ofEvent(
                        visit.caller(), visit.path("id"), null, Downloads.Version.CURRENT, files.wish(visit))));
        routes.get(
                "/events/{id}/invalid/rows",
                visit -> preview(
                        visit, "events/invalidRows", () -> samples.invalidRows(visit.caller(), visit.path("id"))));
        routes.get(
                "/events/{id}/invalid/file",
                visit -> Answer.file(downloads.invalidRows(visit.caller(), visit.path("id"), files.wish(visit))));
        routes.get("/events/{id}/traces", visit -> tab(visit, "Traces", "events/traces"));
        routes.get("/events/{id}/traces/rows", visit -> traces(visit, filter(visit), visit.paging()));
        routes.get(
                "/events/{id}/failures/rows",
                visit -> traces(
                        visit, new Traces.Filter(Set.of(RecordOutcome.FAILED), null, null, List.of()), FAILURES_SHOWN));
        routes.get(
                "/events/{id}/traces/file",
                visit -> Answer.file(
                        traceDownloads.of(visit.caller(), visit.path("id"), filter(visit), files.wish(visit))));
    }

    private Answer tab(Visit visit, String title, String template) {
        return Answer.page(
                title + " of event " + visit.path("id"),
                template,
                new Tabbed(
                        events.one(visit),
                        visit.form(),
                        new Link(visit.here().path() + "/rows", visit.here().query())));
    }

    /** An event without data is no failure of the page. */
    private static Answer preview(Visit visit, String template, Supplier<Samples.Sample> sample) {
        Link event = Link.to("events", visit.path("id"));
        try {
            return Answer.part(template, new Preview(event, sample.get(), null));
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.CONFLICT) {
                throw refusal;
            }
            return Answer.part("events/noData", new Preview(event, null, refusal.getMessage()));
        }
    }

    private Answer traces(Visit visit, Traces.Filter filter, Paging paging) {
        Link page = new Link(
                Link.to("events", visit.path("id"), "traces").path(),
                visit.here().query());
        return Answer.part(
                "events/traceRows",
                new TraceRows(
                        visit.caller(),
                        views.get(visit.caller(), visit.path("id")).topic(),
                        page.with(
                                "outcome",
                                filter.outcomes().size() == 1 ? Iterables.getOnlyElement(filter.outcomes()) : null),
                        tracer.ofEvent(visit.caller(), visit.path("id"), filter, paging)));
    }

    private static Traces.Filter filter(Visit visit) {
        return new Traces.Filter(
                visit.form()
                        .as("outcome", RecordOutcome.class)
                        .map(EnumSet::of)
                        .orElse(EnumSet.allOf(RecordOutcome.class)),
                null,
                null,
                visit.form().values("key").stream()
                        .filter(part -> !part.isBlank())
                        .toList());
    }
}
