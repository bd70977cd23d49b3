package io.crossdock.drafting;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.catalog.Transfers;
import io.crossdock.connectors.Plan;
import io.crossdock.delivery.ledger.Ledgers;
import io.crossdock.delivery.transfer.Books;
import io.crossdock.plans.RecordTree;
import io.crossdock.plans.Transfer;
import io.crossdock.plans.Verdict;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Problems;
import io.crossdock.publishing.store.KeyHash;
import io.crossdock.records.Row;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a subscription's plans, saved or not, and shows what they make of the topic's first records. */
@ApplicationScoped
public class PlanTrials {
    private static final int SHOWN = 8;
    private static final int SEARCHED_FOR_FAILURES = 1_000;

    public enum Fate {
        SELECTED,
        LEFT_OUT,
        WAITING,
        FAILED
    }

    /** @param values of a selected record, one for each of the plan's fields */
    public record Tried(
            List<String> key, Fate fate, @Nullable String reason, List<@Nullable String> values) {}

    /** @param index among the plans as they are written; -1 for one that the hub adds by default */
    public record PlanTrial(String plan, int index, List<String> fields, List<Tried> records) {}

    /** A subscription's compiled plans, with what they need to judge records. */
    record Compiled(Catalog catalog, List<Plan> plans, Books books) {}

    record Judged(RecordTree source, Verdict verdict) {}

    @Inject
    Catalogs catalogs;

    @Inject
    Transfers transfers;

    @Inject
    Ledgers ledgers;

    @Inject
    Samples samples;

    /** @param name the saved subscription whose counterparts the plans may ask for, if there is one */
    public List<PlanTrial> of(Caller caller, @Nullable String name, JsonNode subscription) {
        Compiled compiled = compile(caller, name, subscription);
        return compiled.books().transfers().stream()
                .map(transfer -> new PlanTrial(
                        transfer.name(),
                        compiled.plans().indexOf(transfer.plan()),
                        transfer.layout().shape().table().fieldNames(),
                        telling(judge(compiled, transfer, SEARCHED_FOR_FAILURES))
                                .map(judged -> tried(
                                        transfer.source().keyOf(judged.source().row()), judged.verdict()))
                                .toList()))
                .toList();
    }

    Compiled compile(Caller caller, @Nullable String name, JsonNode subscription) {
        caller.require(Permission.INSPECT);
        Catalog catalog = catalogs.of(caller);
        // The rest of a subscription may still be unfinished.
        ObjectNode needed = Documents.bind(subscription, ObjectNode.class)
                .deepCopy()
                .retain("topic", "topics", "connection", "plans")
                .put("application", "");
        SubscriptionSpec spec = Documents.bind(needed, SubscriptionSpec.class);
        Problems problems = new Problems();
        if (spec.topicNames().isEmpty()) {
            problems.at("topic").add("is required");
        }
        if (spec.connection() != null && transfers.targetOf(catalog, spec).isEmpty()) {
            problems.at("connection").add("there is no connection '" + spec.connection() + "'");
        }
        problems.refuseIfAny();
        long id = Optional.ofNullable(name)
                .flatMap(given -> catalog.find(SubscriptionSpec.class, given))
                .map(Defined::id)
                .orElse(0L);
        return new Compiled(
                catalog,
                spec.plans(),
                Books.open(
                        ledgers,
                        catalog.accountId(),
                        id,
                        counterparts -> transfers.of(catalog, spec, spec.plans(), counterparts)));
    }

    List<Judged> judge(Compiled compiled, Transfer transfer, int limit) {
        Topic topic = compiled.catalog().topic(transfer.layout().topic());
        return samples.trees(compiled.catalog(), topic, transfer.layout().shape(), limit).stream()
                .map(tree -> new Judged(
                        tree,
                        transfer.judge(
                                tree,
                                () -> compiled.books()
                                        .isMapped(
                                                transfer,
                                                KeyHash.of(transfer.source().keyOf(tree.row()))))))
                .toList();
    }

    /** The first few, and the first of the others that fail. */
    private static Stream<Judged> telling(List<Judged> all) {
        return Stream.concat(
                all.stream().limit(SHOWN),
                all.stream()
                        .skip(SHOWN)
                        .filter(judged -> judged.verdict() instanceof Verdict.Failed)
                        .limit(SHOWN));
    }

    private static Tried tried(List<String> key, Verdict verdict) {
        if (verdict instanceof Verdict.Selected selected) {
            Row row = selected.mapped().row();
            List<@Nullable String> values = new ArrayList<>();
            IntStream.range(0, row.size()).forEach(field -> values.add(row.value(field)));
            return new Tried(key, Fate.SELECTED, null, values);
        }
        if (verdict instanceof Verdict.LeftOut leftOut) {
            return new Tried(key, Fate.LEFT_OUT, leftOut.reason(), List.of());
        }
        return verdict instanceof Verdict.Waiting waiting
                ? new Tried(key, Fate.WAITING, waiting.reason(), List.of())
                : new Tried(key, Fate.FAILED, ((Verdict.Failed) verdict).reason(), List.of());
    }
}
