package io.crossdock.delivery;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.delivery.transfer.Books;
import io.crossdock.delivery.transfer.Task;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.plans.RecordTree;
import io.crossdock.plans.Transfer;
import io.crossdock.plans.Verdict;
import io.crossdock.platform.Refusal;
import io.crossdock.publishing.store.DataSets;
import io.crossdock.publishing.store.KeyHash;
import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A delivery's records as its subscriber may read them: only those that its plans select, in their shape. */
@ApplicationScoped
public class Shares {
    private record Share(Table table, Iterable<Row> rows) {}

    @Inject
    Events events;

    @Inject
    Plans plans;

    @Inject
    Contents contents;

    /** Of one topic, and including the rest of the event's batch. Each plan gives a table of its name. Empty for a signal. */
    public Optional<DataSet> of(Catalog catalog, Event delivery, Topic topic) {
        Defined<SubscriptionSpec> subscription = catalog.find(SubscriptionSpec.class, delivery.definitionId())
                .orElseThrow(() -> Refusal.conflict("The subscription of event " + delivery.id() + " was removed"));
        Long batchId = delivery.batchId();
        List<Event> members =
                batchId == null ? List.of(delivery) : events.where("batch_id = ? order by position, id", batchId);
        Books books = plans.books(catalog, subscription);
        List<Transfer> ofTopic = books.transfers().stream()
                .filter(transfer -> transfer.layout().topic().equals(topic.name()))
                .toList();
        Map<String, Share> shares = new LinkedHashMap<>();
        for (Task task : contents.tasks(catalog, subscription.spec(), ofTopic, members, contents.sources(members))) {
            if (!task.feed().portions().isEmpty()) {
                Share share = share(task, books, shares);
                shares.put(share.table().name(), share);
            }
        }
        Schema schema = new Schema(
                topic.schema().version(),
                topic.schema().type(),
                shares.values().stream().map(Share::table).toList());
        return shares.isEmpty()
                ? Optional.empty()
                : Optional.of(DataSets.of(
                        schema,
                        table -> requireNonNull(shares.get(table.name())).rows()));
    }

    private static Share share(Task task, Books books, Map<String, Share> earlier) {
        Transfer transfer = task.transfer();
        Table source = transfer.source();
        Table shaped = transfer.layout().shape().table();
        // Children nest in their parents as long as both keep the fields that link them.
        Table.Parent parent = Optional.ofNullable(source.parent())
                .filter(link -> transfer.plan().map() == null
                        && Optional.ofNullable(earlier.get(link.table()))
                                .filter(share -> share.table().hasKey())
                                .isPresent())
                .orElse(null);
        Iterable<Row> rows = task.feed().joined(task.topic().schema()).rows(source);
        Iterable<Row> selected = Iterables.concat(Iterables.transform(
                rows,
                row -> transfer.judge(RecordTree.of(row), () -> books.isMapped(transfer, KeyHash.of(source.keyOf(row))))
                                instanceof Verdict.Selected chosen
                        ? List.of(chosen.mapped().row())
                        : List.of()));
        return new Share(
                new Table(
                        transfer.name(),
                        shaped.fields(),
                        transfer.identityForm() == 0 ? shaped.key() : List.of(),
                        parent),
                selected);
    }
}
