package io.crossdock.plans;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.RemovedItem;
import io.crossdock.platform.Json;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Texts;
import io.crossdock.records.FieldType;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import io.crossdock.records.expressions.Condition;
import io.crossdock.records.expressions.Scope;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks a plan against its topic, and compiles it. */
public final class PlanCompiler {
    private final Transfer.Setting setting;
    private final Functions functions;
    private final Predicate<Table> nestsByDefault;

    /** @param nestsByDefault which child tables go inside their parents if the plan does not say */
    public PlanCompiler(Transfer.Setting setting, Functions functions, Predicate<Table> nestsByDefault) {
        this.setting = setting;
        this.functions = functions;
        this.nestsByDefault = nestsByDefault;
    }

    /** Empty if there are problems. */
    public Optional<Transfer> compile(Problems problems) {
        int before = problems.all().size();
        Plan plan = setting.plan();
        Table source = setting.schema().table(plan.table());
        Scope scope = functions.scopeOf(source);
        Condition condition = Optional.ofNullable(plan.condition())
                .flatMap(text -> problems.at("condition")
                        .attempt(() -> scope.withVariable(Transfer.MAPPING_EXISTS, FieldType.BOOLEAN)
                                .condition(text)))
                .orElse(null);
        List<Mapper.Column> columns = Mapper.columns(source, plan.map(), List.of(), scope, problems.at("map"));
        List<Mapper> children = children(source, plan.children(), problems.at("children"));
        if (problems.all().size() > before) {
            return Optional.empty();
        }
        List<Integer> ownKey = ownKey(source, columns);
        List<Integer> key = plan.existingItem() == null
                ? ownKey
                : existingItem(plan.existingItem(), columns, problems.at("existingItem"));
        Switches switches = Switches.of(plan.removedItem(), columns, problems.at("removedItem"));
        if (key.stream().anyMatch(switches.off()::containsKey)) {
            problems.at("removedItem").add("cannot disable by a field that the target knows its records by");
        }
        Transfer transfer = new Transfer(
                setting,
                new Mapper(source.name(), source, columns, key, children),
                switches,
                condition,
                selection(),
                key.equals(ownKey) && !key.isEmpty()
                        ? 0
                        : String.valueOf(plan.existingItem()).hashCode() | 1);
        checkHandover(transfer, problems);
        return problems.all().size() == before ? Optional.of(transfer) : Optional.empty();
    }

    private List<Mapper> children(Table parent, @Nullable Map<String, Plan.Child> given, Problems problems) {
        List<Table> tables = setting.schema().childrenOf(parent);
        if (given != null) {
            given.keySet().stream()
                    .filter(name ->
                            tables.stream().noneMatch(table -> table.name().equals(name)))
                    .forEach(name -> problems.at(name).add("is not a child table of '" + parent.name() + "'"));
        }
        return tables.stream()
                .filter(table -> given == null ? nestsByDefault.test(table) : given.containsKey(table.name()))
                .map(table -> child(
                        table,
                        given == null ? new Plan.Child(null, null, null) : requireNonNull(given.get(table.name())),
                        problems.at(table.name())))
                .toList();
    }

    private Mapper child(Table table, Plan.Child child, Problems problems) {
        List<Mapper.Column> columns = Mapper.columns(
                table,
                child.map(),
                requireNonNull(table.parent()).link(),
                functions.scopeOf(table),
                problems.at("map"));
        return new Mapper(
                requireNonNullElse(child.as(), table.name()),
                table,
                columns,
                List.of(),
                children(table, child.children(), problems.at("children")));
    }

    /** The target fields that pass on the table's key; none unless all of it is passed on. */
    private static List<Integer> ownKey(Table source, List<Mapper.Column> columns) {
        List<Integer> key = source.key().stream()
                .map(columns.stream().map(Mapper.Column::copied).toList()::indexOf)
                .toList();
        return key.contains(-1) ? List.of() : key;
    }

    private static List<Integer> existingItem(List<String> names, List<Mapper.Column> columns, Problems problems) {
        List<String> known = columns.stream().map(Mapper.Column::name).toList();
        names.stream()
                .filter(name -> !known.contains(name))
                .forEach(name ->
                        problems.add("'" + name + "' is not one of the target's fields: " + String.join(", ", known)));
        return names.stream()
                .distinct()
                .map(known::indexOf)
                .filter(index -> index >= 0)
                .toList();
    }

    private void checkHandover(Transfer transfer, Problems problems) {
        Plan plan = setting.plan();
        boolean keyed = transfer.source().hasKey();
        RemovedItem.Action removal = plan.removedItem().action();
        if (setting.handover() == Handover.APPEND && removal != RemovedItem.Action.KEEP) {
            problems.at("removedItem")
                    .add(keyed ? "a plan that appends removes nothing" : "records without a key cannot be removed");
        }
        if (setting.handover().isWhole() && removal == RemovedItem.Action.DISABLE) {
            problems.at("removedItem")
                    .add("this target is given the whole set, in which a removed record is simply missing");
        }
        if (setting.handover() == Handover.STATE && !keyed && setting.schema().type() == Schema.Type.DELTA) {
            problems.at("into")
                    .add(
                            "each delivery would replace the last, and a delta table without a key has no state to write instead");
        }
        if (!keyed && (transfer.usesMappingExists() || plan.send() == Plan.Send.CHANGES)) {
            problems.add("mappingExists and 'send: changes' need a table with a key");
        }
    }

    private String selection() {
        Plan plan = setting.plan();
        List<Lookup> lookups =
                Functions.firstArguments(Functions.LOOKUP, Optional.ofNullable(plan.condition()).stream()).stream()
                        .map(functions.lookups()::get)
                        .toList();
        return Texts.digest(Json.write(Arrays.asList(
                plan.condition(), setting.deletedWhen(), plan.removedItem().action(), lookups)));
    }
}
