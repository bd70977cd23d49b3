package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.PlanKeys;
import io.crossdock.platform.Problems;

/** What a plan for a database can say. */
final class TableRules {
    private TableRules() {}

    static void check(Layout layout, Problems problems) {
        Plan plan = layout.plan();
        TableName.check(plan, problems.at("into"));
        PlanKeys.refuse(plan, problems, "a database", PlanKeys.REQUEST, PlanKeys.RESPONSE, PlanKeys.CHILDREN);
        PlanKeys.checkRemembered(layout, problems);
        boolean keyed = layout.shape().table().hasKey();
        if (!keyed && plan.mode() == Plan.Mode.UPSERT && layout.shape().source().hasKey()) {
            problems.at("existingItem")
                    .add("must name the fields that identify a row, since the map does not pass on the table's key;"
                            + " or set 'mode: append'");
        } else if (plan.counterpart() != null && (!keyed || layout.handover() == Handover.APPEND)) {
            problems.at("counterpart").add("needs rows that are found by a key, and this plan only adds rows");
        }
    }
}
