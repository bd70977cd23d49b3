package io.crossdock.connectors;

import io.crossdock.platform.Problems;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The keys of a plan that only some targets understand. */
public enum PlanKeys {
    REQUEST("request", plan -> plan.request() != null),
    RESPONSE("response", plan -> plan.response() != null),
    CHILDREN("children", plan -> plan.children() != null && !plan.children().isEmpty()),
    CREATE_TABLE("createTable", Plan::createTable),
    COUNTERPART("counterpart", plan -> plan.counterpart() != null);

    private final String key;

    @SuppressWarnings("ImmutableEnumChecker") // It holds no state.
    private final Predicate<Plan> isGiven;

    PlanKeys(String key, Predicate<Plan> isGiven) {
        this.key = key;
        this.isGiven = isGiven;
    }

    public static void refuse(Plan plan, Problems problems, String target, PlanKeys... keys) {
        Stream.of(keys)
                .filter(key -> key.isGiven.test(plan))
                .forEach(key -> problems.at(key.key).add("does not apply to " + target));
    }

    /** Refuses what only a plan that remembers its records can do. A whole set deletes by leaving out. */
    public static void checkRemembered(Layout layout, Problems problems) {
        if (layout.handover() == Handover.CHANGES) {
            return;
        }
        String since = "this plan " + (layout.handover().isWhole() ? "hands over the whole set" : "only adds records");
        RemovedItem.Action removal = layout.plan().removedItem().action();
        if (removal == RemovedItem.Action.DISABLE
                || (removal == RemovedItem.Action.DELETE && !layout.handover().isWhole())) {
            problems.at("removedItem").add("cannot be followed, since " + since);
        }
        if (layout.plan().newItem() == Plan.NewItem.SKIP) {
            problems.at("newItem").add("cannot be skip, since " + since);
        }
    }
}
