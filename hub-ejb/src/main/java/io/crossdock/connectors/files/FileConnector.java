package io.crossdock.connectors.files;

import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.PlanKeys;
import io.crossdock.connectors.RemovedItem;
import io.crossdock.connectors.Source;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.connectors.Target;
import io.crossdock.platform.Problems;
import io.crossdock.records.RecordFormat;
import io.crossdock.records.Schema;
import io.crossdock.records.formats.Formats;
import java.io.IOException;

/** What plans and sources mean to a connection that holds files, wherever they are. */
public abstract class FileConnector<S> implements Target<S>, Source<S> {
    private final Formats formats;

    protected FileConnector(Formats formats) {
        this.formats = formats;
    }

    protected void deliverTo(Shelf shelf, Delivery delivery) throws IOException {
        new FileDelivery(formats, shelf, delivery).run();
    }

    protected void takeFrom(Inbox inbox, Fetch fetch) throws IOException {
        new Arrivals(inbox, formats, fetch).take();
    }

    @Override
    public void check(SourceSpec spec, Schema schema, Problems problems) {
        FileRules.check(spec, schema, formats, problems);
    }

    @Override
    public Handover handover(Plan plan, Schema.Type topicType) {
        if (!FileName.of(plan).variesByDelivery()) {
            return Handover.STATE;
        }
        if (plan.send() == Plan.Send.CHANGES) {
            return Handover.CHANGES;
        }
        return topicType == Schema.Type.FULL ? Handover.SNAPSHOT : Handover.APPEND;
    }

    @Override
    public boolean nests(Plan plan) {
        return FileName.of(plan).format(formats).filter(RecordFormat::nests).isPresent();
    }

    @Override
    public void check(Layout layout, Problems problems) {
        Plan plan = layout.plan();
        FileName name = FileName.of(plan);
        name.check(formats, problems.at("into"));
        PlanKeys.refuse(
                plan,
                problems,
                "a file",
                PlanKeys.REQUEST,
                PlanKeys.RESPONSE,
                PlanKeys.CREATE_TABLE,
                PlanKeys.COUNTERPART);
        if (!nests(plan)) {
            PlanKeys.refuse(plan, problems, "a format that does not nest", PlanKeys.CHILDREN);
        }
        PlanKeys.checkRemembered(layout, problems);
        if (!name.variesByDelivery() && (plan.send() == Plan.Send.CHANGES || plan.mode() == Plan.Mode.APPEND)) {
            problems.at("into")
                    .add("needs {sequence}, {position} or {event}: a file with only some records must not replace"
                            + " the last one");
        } else if (layout.handover() == Handover.CHANGES && plan.removedItem().action() == RemovedItem.Action.DELETE) {
            problems.at("removedItem").add("a file of changes cannot say 'delete'; use {disable: {FIELD: VALUE}}");
        }
    }
}
