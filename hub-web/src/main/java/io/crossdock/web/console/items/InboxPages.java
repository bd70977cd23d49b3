package io.crossdock.web.console.items;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.exchange.Decision;
import io.crossdock.exchange.Reviews;
import io.crossdock.exchange.Sendings;
import io.crossdock.exchange.State;
import io.crossdock.exchange.SuggestionFilter;
import io.crossdock.exchange.SuggestionStatus;
import io.crossdock.exchange.SuggestionView;
import io.crossdock.exchange.Suggestions;
import io.crossdock.items.ItemTables;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Tab;
import io.crossdock.web.console.Visit;
import io.crossdock.web.console.Words;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Suggestions by where they stand, deciding many at once, and the sends that they came in. */
@ApplicationScoped
public class InboxPages implements Pages {
    private static final String ALL = "All";
    private static final String SENDS = "Sends";
    private static final Paging LATEST = new Paging(100, null);

    /**
     * @param reviewing whether the reader owns what is listed, and it awaits review
     * @param uncollected the reader's tables for which sends wait
     */
    public record Inbox(
            List<Tab> tabs,
            String tab,
            boolean owner,
            boolean reviewing,
            List<Card> cards,
            @Nullable String next,
            Form filter,
            List<String> tables,
            List<String> suppliers,
            List<String> uncollected,
            Link here) {
        public List<String> openFields() {
            return cards.stream()
                    .flatMap(card -> card.changes().stream())
                    .filter(change -> change.decision() == null)
                    .map(SuggestionView.FieldChange::field)
                    .distinct()
                    .toList();
        }
    }

    public record Sends(List<Tab> tabs, Page<Sendings.SendingView> page, Link here) {}

    @Inject
    Suggestions suggestions;

    @Inject
    Sendings sendings;

    @Inject
    Reviews reviews;

    @Inject
    ItemTables tables;

    @Override
    public void addTo(Routes routes) {
        routes.get("/suggestions", this::inbox);
        routes.get(
                "/suggestions/sends",
                visit -> Answer.page(
                        SENDS,
                        "suggestions/sends",
                        new Sends(
                                tabs(Link.to("suggestions")),
                                sendings.list(visit.caller(), visit.paging()),
                                visit.here())));
        routes.post("/suggestions", this::decide);
    }

    private Answer inbox(Visit visit) {
        Caller caller = visit.caller();
        List<ItemTables.TableView> known =
                tables.list(caller, new Paging(1_000, null)).items();
        boolean owner = known.stream().anyMatch(table -> !table.shared());
        SuggestionStatus status = visit.form().value("status").equals(ALL)
                ? null
                : visit.form().as("status", SuggestionStatus.class).orElse(owner ? SuggestionStatus.RECEIVED : null);
        boolean reviewing = owner && status == SuggestionStatus.RECEIVED;
        Page<SuggestionView> page = suggestions.list(
                caller, filter(visit, status), Paging.of(reviewing ? "20" : "50", visit.query("cursor")));
        List<Sendings.SendingView> received = sendings.list(caller, LATEST).items().stream()
                .filter(send -> !send.supplier().equals(caller.account()))
                .toList();
        return Answer.page(
                "Suggestions",
                "suggestions/inbox",
                new Inbox(
                        tabs(visit.here().with("cursor", null)),
                        status == null ? ALL : Standing.of(status).words(),
                        owner,
                        reviewing,
                        page.items().stream()
                                .map(suggestion -> Card.of(caller, suggestion))
                                .toList(),
                        page.next(),
                        visit.form(),
                        known.stream().map(ItemTables.TableView::key).toList(),
                        received.stream()
                                .map(Sendings.SendingView::supplier)
                                .distinct()
                                .sorted()
                                .toList(),
                        received.stream()
                                .filter(send -> send.state() == State.WAITING && caller.may(Permission.EDIT))
                                .map(Sendings.SendingView::table)
                                .distinct()
                                .toList(),
                        visit.here()));
    }

    private Answer decide(Visit visit) {
        Form form = visit.form();
        boolean all = form.names().contains("all");
        Decision decision = form.as(all ? "all" : "decision", Decision.class)
                .orElseThrow(() -> Refusal.invalid("Accept or decline"));
        String field = form.value("field");
        Reviews.Reviewed reviewed = reviews.decide(
                visit.caller(),
                decision,
                new Reviews.Bulk(
                        all ? null : form.values("ticked"),
                        all ? filter(visit, SuggestionStatus.RECEIVED) : null,
                        field.isEmpty() ? null : List.of(field),
                        false,
                        form.text("comment")));
        String done = (field.isEmpty() ? "" : field + " of ") + Words.count(reviewed.decided(), "suggestion") + " "
                + decision.name().toLowerCase(Locale.ROOT) + ".";
        return visit.back()
                .saying(
                        reviewed.failed() == 0
                                ? done
                                : done + " " + Words.number(reviewed.failed()) + " could not be. "
                                        + Words.sentence(
                                                reviewed.failures().get(0).error()));
    }

    private static SuggestionFilter filter(Visit visit, @Nullable SuggestionStatus status) {
        return new SuggestionFilter(
                visit.query("table"), visit.query("supplier"), visit.query("sending"), null, status);
    }

    private static List<Tab> tabs(Link list) {
        Stream<Tab> byStatus = Stream.of(
                        SuggestionStatus.RECEIVED,
                        SuggestionStatus.ACKNOWLEDGED,
                        SuggestionStatus.DECLINED,
                        SuggestionStatus.REJECTED)
                .map(status -> new Tab(Standing.of(status).words(), list.with("status", status)));
        return Stream.concat(
                        byStatus,
                        Stream.of(
                                new Tab(ALL, list.with("status", ALL)),
                                new Tab(SENDS, Link.to("suggestions", "sends"))))
                .toList();
    }
}
