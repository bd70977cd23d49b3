package io.crossdock.operations;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.connectors.Handover;
import io.crossdock.delivery.Plans;
import io.crossdock.delivery.ledger.Debt;
import io.crossdock.delivery.ledger.Debts;
import io.crossdock.delivery.ledger.Entry;
import io.crossdock.delivery.ledger.Presence;
import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.delivery.transfer.Books;
import io.crossdock.delivery.transfer.Trees;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.History;
import io.crossdock.events.Status;
import io.crossdock.operations.RecordStory.Sighting;
import io.crossdock.operations.RecordStory.Standing;
import io.crossdock.plans.Transfer;
import io.crossdock.publishing.store.KeyIndex;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says whether each plan of a subscription has a record, and if not, why. */
@ApplicationScoped
class Standings {
    @Inject
    Events events;

    @Inject
    Plans plans;

    @Inject
    Debts debts;

    Stream<Standing> of(
            Inquiry inquiry,
            Defined<SubscriptionSpec> subscription,
            List<KeyIndex.Hit> hits,
            Optional<Sighting> published) {
        Books books = plans.books(inquiry.catalog, subscription);
        Optional<Event> stuck = published.map(inquiry::event).stream()
                .flatMap(source ->
                        events.where("parent_id = ? and definition_id = ?", source.id(), subscription.id()).stream())
                .filter(child -> !child.status().isSuccess()
                        && child.status() != Status.REPROCESSED
                        && child.status() != Status.POST_PROCESSING)
                .findFirst();
        List<Transfer> concerned = books.transfers().stream()
                .filter(transfer -> transfer.layout().topic().equals(inquiry.topic.name()))
                .filter(transfer -> transfer.source().equals(inquiry.table)
                        || Trees.descendants(transfer.layout().shape()).contains(inquiry.table))
                .toList();
        if (concerned.isEmpty()) {
            return Stream.of(
                    new Standing(subscription.name(), "", false, null, null, "No plan takes this table", null));
        }
        return concerned.stream()
                .map(transfer -> standing(
                        inquiry,
                        subscription,
                        books,
                        transfer,
                        stuck,
                        inquiry.all(hits, event -> event.definitionId() == subscription.id())
                                .filter(sighting -> transfer.name().equals(sighting.plan()))
                                .findFirst()));
    }

    private Standing standing(
            Inquiry inquiry,
            Defined<SubscriptionSpec> subscription,
            Books books,
            Transfer transfer,
            Optional<Event> stuck,
            Optional<Sighting> traced) {
        boolean inLedger = transfer.source().equals(inquiry.table) && transfer.handover() != Handover.APPEND;
        Optional<Entry> entry = inLedger ? books.view(transfer).find(inquiry.hash) : Optional.empty();
        Boolean inTarget = inLedger
                ? entry.filter(found -> found.presence() == Presence.PRESENT).isPresent()
                : null;
        String counterpart = entry.map(found -> found.details().counterpart())
                .or(() -> traced.map(Sighting::counterpart))
                .orElse(null);
        if (stuck.isPresent()
                && traced.filter(sighting ->
                                inquiry.event(sighting).id() >= stuck.get().id())
                        .isEmpty()) {
            List<History.Entry> history = stuck.get().history();
            String message = history.get(history.size() - 1).message();
            String reason = "Its delivery is " + stuck.get().status() + (message == null ? "" : ": " + message);
            return new Standing(
                    subscription.name(),
                    transfer.name(),
                    inTarget,
                    counterpart,
                    null,
                    reason,
                    Long.toString(stuck.get().id()));
        }
        String reason = traced.map(sighting -> requireNonNullElse(
                        sighting.reason(),
                        sighting.outcome().equals("UNCHANGED") ? "The target has it in this form" : "It was delivered"))
                .or(() -> debts.find(books.ledger(transfer), inquiry.hash).map(Debt::reason))
                .orElse(entry.isPresent() ? "It was sent earlier" : "No retained delivery has carried it");
        return new Standing(
                subscription.name(),
                transfer.name(),
                inTarget,
                counterpart,
                traced.map(sighting -> RecordOutcome.valueOf(sighting.outcome()))
                        .orElse(null),
                reason,
                traced.map(Sighting::eventId).orElse(null));
    }
}
