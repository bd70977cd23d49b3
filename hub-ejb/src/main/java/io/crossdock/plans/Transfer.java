package io.crossdock.plans;

import com.dynatrace.hash4j.hashing.Hashing;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import io.crossdock.records.expressions.Condition;
import io.crossdock.records.expressions.ExpressionFailure;
import io.crossdock.records.expressions.Scope;
import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A compiled plan. It is immutable, and safe on any thread. */
public final class Transfer {
    static final String MAPPING_EXISTS = "mappingExists";

    /**
     * A plan in its surroundings.
     *
     * @param destination tells its ledger from the subscription's others
     * @param address where its connection leads; when that changes, every record is sent again
     * @param deletedWhen the topic's mark of deleted records in this table
     */
    public record Setting(
            Plan plan,
            String name,
            String destination,
            String address,
            String topic,
            Schema schema,
            Handover handover,
            @Nullable String deletedWhen) {}

    private final Setting setting;
    private final Mapper mapper;
    private final Switches switches;
    private final @Nullable Condition condition;
    private final boolean usesMapping;
    private final Verdict conditionIsFalse;
    private final long salt;
    private final String selection;
    private final Layout layout;
    private final int identityForm;

    Transfer(
            Setting setting,
            Mapper mapper,
            Switches switches,
            @Nullable Condition condition,
            String selection,
            int identityForm) {
        this.setting = setting;
        this.mapper = mapper;
        this.switches = switches;
        this.condition = condition;
        this.selection = selection;
        this.identityForm = identityForm;
        usesMapping = condition != null && Scope.namesIn(condition.toString()).contains(MAPPING_EXISTS);
        conditionIsFalse = new Verdict.LeftOut("The condition is false: " + condition);
        salt = Hashing.komihash5_0().hashCharsToLong(setting.address());
        layout = new Layout(
                setting.plan(), setting.topic(), setting.schema().type(), setting.handover(), mapper.shape());
    }

    public Layout layout() {
        return layout;
    }

    public Plan plan() {
        return setting.plan();
    }

    public String name() {
        return setting.name();
    }

    public String destination() {
        return setting.destination();
    }

    public Table source() {
        return layout.shape().source();
    }

    public Handover handover() {
        return setting.handover();
    }

    /** Sums up all that decides which records are removed, so that an edit can be told from a change in the data. */
    public String selection() {
        return selection;
    }

    /** 0 if the target's key is the table's own; otherwise it changes with {@code existingItem}. */
    public int identityForm() {
        return identityForm;
    }

    public boolean usesMappingExists() {
        return usesMapping;
    }

    /** Whether it computes nothing, and so can pass on a delta's changes as they came. */
    public boolean isPlain() {
        return condition == null
                && plan().map() == null
                && layout.shape().children().isEmpty();
    }

    public Verdict judge(RecordTree source, BooleanSupplier mappingExists) {
        try {
            boolean exists = usesMapping && mappingExists.getAsBoolean();
            if (passes(source.row(), exists)) {
                return select(mapper.map(source));
            }
            return usesMapping && !exists && passes(source.row(), true)
                    ? new Verdict.Waiting("It has no counterpart yet: " + condition, source().keyOf(source.row()))
                    : conditionIsFalse;
        } catch (Functions.Awaiting awaiting) {
            return awaiting.verdict;
        } catch (ExpressionFailure e) {
            return new Verdict.Failed(e.getMessage());
        }
    }

    /** A record that comes back after it was disabled. */
    public RecordTree enabled(RecordTree mapped) {
        return new RecordTree(switches.enabled(mapped.row()), mapped.children());
    }

    /** The row that deletes or disables the counterpart with these values of the target's key. */
    public RecordTree removal(List<String> identity) {
        Table target = layout.shape().table();
        @Nullable String[] values = new String[target.fields().size()];
        BitSet absent = Switches.allAbsent(values.length);
        for (int i = 0; i < identity.size(); i++) {
            values[target.key().get(i)] = identity.get(i);
            absent.clear(target.key().get(i));
        }
        return RecordTree.of(switches.disabled(new Row(values, absent, 0)));
    }

    private boolean passes(Row row, boolean mappingExists) {
        try {
            return condition == null || condition.test(row, mappingExists ? "true" : "false");
        } catch (ExpressionFailure e) {
            throw new ExpressionFailure("The condition cannot be decided: " + e.getMessage());
        }
    }

    private Verdict select(RecordTree mapped) {
        Table target = layout.shape().table();
        for (int field : target.key()) {
            if (!mapped.row().hasValue(field)) {
                return new Verdict.Failed("The field '"
                        + target.fields().get(field).name() + "' is empty, and the target knows its records by it");
            }
        }

        // Zero stands for no fingerprint.
        return new Verdict.Selected(mapped, mapper.fingerprint(mapped, salt) | 1, target.keyOf(mapped.row()));
    }
}
