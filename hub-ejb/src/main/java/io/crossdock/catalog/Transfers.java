package io.crossdock.catalog;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Connectors;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.RemovedItem;
import io.crossdock.connectors.Target;
import io.crossdock.plans.Counterparts;
import io.crossdock.plans.Functions;
import io.crossdock.plans.Lookup;
import io.crossdock.plans.PlanCompiler;
import io.crossdock.plans.Transfer;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles a subscription's plans for its target, parents before children. */
@ApplicationScoped
public class Transfers {
    private static final Counterparts UNASKED = (plan, key) -> Optional.empty();

    /** All that decides what a subscription's target is to hold. */
    public record Recipe(
            List<Plan> plans,
            Map<String, Lookup> lookups,
            List<String> deletedWhen,
            @Nullable String connection,
            String address) {}

    private record Placed(Plan plan, Topic topic, Problems problems) {}

    @Inject
    Connectors connectors;

    public List<Transfer> of(Catalog catalog, Defined<SubscriptionSpec> subscription, Counterparts counterparts) {
        SubscriptionSpec spec = subscription.spec();
        // Compiling takes milliseconds, and only a plan that asks for counterparts is tied to one delivery.
        return spec.plans().stream().allMatch(plan -> Functions.plansOf(plan).isEmpty())
                ? catalog.transfers.computeIfAbsent(subscription.id(), id -> of(catalog, spec, spec.plans(), UNASKED))
                : of(catalog, spec, spec.plans(), counterparts);
    }

    /** With other plans than the saved ones, as for a dry run. */
    public List<Transfer> of(Catalog catalog, SubscriptionSpec spec, List<Plan> plans, Counterparts counterparts) {
        Problems problems = new Problems();
        List<Transfer> transfers = compile(catalog, spec, plans, counterparts, problems.at("plans"));
        problems.refuseIfAny();
        return transfers;
    }

    public Optional<Target<?>> targetOf(Catalog catalog, SubscriptionSpec spec) {
        return connectionOf(catalog, spec).flatMap(connection -> connectors.target(connection.type()));
    }

    public static Recipe recipeOf(Catalog catalog, SubscriptionSpec spec) {
        List<String> deletedWhen = spec.topicNames().stream()
                .flatMap(name -> catalog.topic(name).spec().tables().values().stream())
                .map(TopicSpec.TableSpec::deletedWhen)
                .filter(Objects::nonNull)
                .toList();
        return new Recipe(
                spec.plans(),
                lookupsOf(catalog, spec.plans()),
                deletedWhen,
                spec.connection(),
                connectionOf(catalog, spec).map(ConnectionSpec::address).orElse(""));
    }

    void check(Catalog catalog, SubscriptionSpec spec, Problems problems) {
        compile(catalog, spec, spec.plans(), UNASKED, problems);
    }

    private List<Transfer> compile(
            Catalog catalog, SubscriptionSpec spec, List<Plan> plans, Counterparts counterparts, Problems problems) {
        Optional<Target<?>> target = targetOf(catalog, spec);
        Recipe recipe = recipeOf(catalog, spec);
        Functions functions = new Functions(lookupsOf(catalog, plans), counterparts);
        List<Topic> topics = spec.topicNames().stream().map(catalog::topic).toList();
        List<Placed> placed = plans.isEmpty() ? defaults(topics, target, problems) : place(plans, topics, problems);
        List<String> names = names(placed);
        Map<String, Integer> destinations = new HashMap<>();
        List<Transfer> transfers = new ArrayList<>();
        for (int i = 0; i < placed.size(); i++) {
            Plan plan = placed.get(i).plan();
            Topic topic = placed.get(i).topic();
            Problems here = placed.get(i).problems();
            Table table = topic.schema().table(plan.table());
            String place = Json.write(Arrays.asList(spec.connection(), topic.name(), table.name(), plan.into()));
            int nth = destinations.merge(place, 1, Integer::sum);
            Transfer.Setting setting = new Transfer.Setting(
                    plan,
                    names.get(i),
                    nth == 1 ? place : place + requireNonNullElse(plan.name(), "#" + nth),
                    recipe.address(),
                    topic.name(),
                    topic.schema(),
                    handover(target, plan, topic, table),
                    topic.deletedWhen(table));
            boolean nests = target.filter(found -> found.nests(plan)).isPresent();
            Predicate<Table> unplanned = child -> placed.stream()
                    .noneMatch(other -> other.topic().id() == topic.id()
                            && other.plan().table().equals(child.name()));
            checkSurroundings(plan, target, names, functions, here);
            new PlanCompiler(setting, functions, child -> nests && unplanned.test(child))
                    .compile(here)
                    .ifPresent(transfer -> {
                        target.ifPresent(found -> found.check(transfer.layout(), here));
                        transfers.add(transfer);
                    });
        }
        transfers.sort(Comparator.comparingInt((Transfer transfer) ->
                        spec.topicNames().indexOf(transfer.layout().topic()))
                .thenComparingInt(transfer -> catalog.topic(transfer.layout().topic())
                        .schema()
                        .tables()
                        .indexOf(transfer.source())));
        return List.copyOf(transfers);
    }

    /** A plain plan for each table that does not go inside its parent. */
    private static List<Placed> defaults(List<Topic> topics, Optional<Target<?>> target, Problems problems) {
        List<Placed> placed = new ArrayList<>();
        for (Topic topic : topics) {
            for (Table table : topic.schema().tables()) {
                Plan plan = Documents.bind(
                        Json.MAPPER
                                .createObjectNode()
                                .put("topic", topic.name())
                                .put("table", table.name()),
                        Plan.class);
                if (table.parent() == null
                        || target.filter(found -> found.nests(plan)).isEmpty()) {
                    placed.add(new Placed(plan, topic, problems));
                }
            }
        }
        return placed;
    }

    private static List<Placed> place(List<Plan> plans, List<Topic> topics, Problems problems) {
        List<Placed> placed = new ArrayList<>();
        for (int i = 0; i < plans.size(); i++) {
            Plan plan = plans.get(i);
            List<Topic> homes = topics.stream()
                    .filter(topic -> (plan.topic() == null || plan.topic().equals(topic.name()))
                            && topic.schema().find(plan.table()).isPresent())
                    .toList();
            if (plans.indexOf(plan) < i) {
                problems.at(i).add("is given twice");
            } else if (homes.size() == 1) {
                placed.add(new Placed(plan, homes.get(0), problems.at(i)));
            } else {
                problems.at(i)
                        .at("table")
                        .add(
                                homes.isEmpty()
                                        ? "'" + plan.table() + "' is not a table of the topic"
                                        : "several topics have this table; add topic");
            }
        }
        return placed;
    }

    private static List<String> names(List<Placed> placed) {
        Map<String, Integer> uses = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (Placed each : placed) {
            String given = each.plan().name();
            String name = requireNonNullElse(given, each.plan().table());
            int nth = uses.merge(name, 1, Integer::sum);
            if (given != null && (nth > 1 || !Names.isValid(given))) {
                each.problems().at("name").add("must be unique, and " + Names.RULE);
            }
            names.add(nth == 1 ? name : name + "-" + nth);
        }
        return names;
    }

    /** A subscriber without a target reads the delivery's records itself, so it is handed all of them. */
    private static Handover handover(Optional<Target<?>> target, Plan plan, Topic topic, Table table) {
        if (plan.mode() == Plan.Mode.REPLACE) {
            return Handover.STATE;
        }
        Handover wanted = target.map(
                        found -> found.handover(plan, topic.schema().type()))
                .orElse(topic.isFull() ? Handover.SNAPSHOT : Handover.APPEND);
        return wanted == Handover.CHANGES && (!table.hasKey() || plan.mode() == Plan.Mode.APPEND)
                ? Handover.APPEND
                : wanted;
    }

    private static void checkSurroundings(
            Plan plan, Optional<Target<?>> target, List<String> names, Functions functions, Problems problems) {
        Functions.plansOf(plan).stream()
                .filter(name -> !names.contains(name))
                .forEach(name -> problems.add(
                        "asks for counterparts of '" + name + "'; the plans are: " + String.join(", ", names)));
        Functions.lookupsOf(plan).stream()
                .filter(name -> !functions.lookups().containsKey(name))
                .forEach(name -> problems.add("needs '" + name + "', which is not among the lookups"));
        if (plan.children() != null && target.filter(found -> found.nests(plan)).isEmpty()) {
            problems.at("children").add("this target does not nest records; give the child table a plan of its own");
        }
        boolean steersTarget = Stream.of(
                                plan.into(),
                                plan.existingItem(),
                                plan.send(),
                                plan.counterpart(),
                                plan.request(),
                                plan.response())
                        .anyMatch(Objects::nonNull)
                || plan.newItem() != Plan.NewItem.INSERT
                || plan.mode() != Plan.Mode.UPSERT
                || plan.createTable()
                || plan.removedItem().action() != RemovedItem.Action.KEEP;
        if (target.isEmpty() && steersTarget) {
            problems.add("without a connection, a plan has only name, topic, table, condition and map");
        }
    }

    private static Optional<ConnectionSpec> connectionOf(Catalog catalog, SubscriptionSpec spec) {
        return Optional.ofNullable(spec.connection())
                .flatMap(name -> catalog.find(ConnectionSpec.class, name))
                .map(Defined::spec);
    }

    private static Map<String, Lookup> lookupsOf(Catalog catalog, List<Plan> plans) {
        Map<String, Lookup> lookups = new TreeMap<>();
        plans.stream()
                .flatMap(plan -> Functions.lookupsOf(plan).stream())
                .forEach(name -> catalog.find(Lookup.class, name).ifPresent(found -> lookups.put(name, found.spec())));
        return lookups;
    }
}
