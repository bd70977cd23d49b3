package io.crossdock.records.reading;

import io.crossdock.records.Content;
import io.crossdock.records.FieldType;
import io.crossdock.records.Kind;
import io.crossdock.records.Line;
import io.crossdock.records.Node;
import io.crossdock.records.RecordBudget;
import io.crossdock.records.RowSink;
import io.crossdock.records.Table;
import io.crossdock.records.reading.Branches.Branch;
import io.crossdock.records.values.BadValue;
import io.crossdock.records.values.JsonText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Picks a record set's columns, and its children's, out of nested values.  */
final class Picker {

    /** A child's records, at a path below its parent's record or, without one, under the child table's name. */
    record Nested(Picker picker, @Nullable String path) {}

    private final Mapping mapping;
    private final List<Nested> children;
    private final Feed feed;
    private final RowSink sink;
    private final Branches branches;
    private final Branch root;
    private final List<Picker> siblings = new ArrayList<>();
    private final Kind[] allAbsent;

    /** For each column that the current record has fed, whether a member with its very name did. */
    private final boolean[] fedExactly;

    Picker(Mapping mapping, List<Nested> children, Feed feed, RowSink sink) {
        this.mapping = mapping;
        this.children = children;
        this.feed = feed;
        this.sink = sink;
        branches = new Branches(mapping, children);
        root = branches.root;
        allAbsent = Line.alike(Kind.ABSENT, mapping.columns().size());
        fedExactly = new boolean[allAbsent.length];
    }

    Table table() {
        return mapping.table();
    }

    Feed feed() {
        return feed;
    }

    /** These read the same records, so what one of them wants is not ignored. */
    void readsWith(List<Picker> others) {
        siblings.addAll(others);
    }

    void coverAll() {
        sink.covers(table());
        children.forEach(child -> child.picker().coverAll());
    }

    boolean wants(String member) {
        return branches.below(root, member).isWanted();
    }

    /** Whether a value has a member for any of the table's fields. */
    boolean holdsField(Node node) {
        return holds(node, root, column -> true);
    }

    /** Like {@link #holdsField}, but for a key or a parent's link where the table has one. */
    boolean holdsKey(Node node) {
        List<Integer> key =
                table().parent() == null ? table().key() : table().parent().link();
        boolean hasNoKeyColumn = key.isEmpty() || key.stream().anyMatch(mapping.computed()::containsKey);
        return hasNoKeyColumn ? holdsField(node) : holds(node, root, key::contains);
    }

    private boolean holds(Node node, Branch at, IntPredicate column) {
        return node.members().stream().anyMatch(member -> {
            Branch branch = branches.below(at, member.name());
            return Arrays.stream(branch.columns).anyMatch(column) || (branch.leadsOn && holds(member, branch, column));
        });
    }

    /** Takes the object at the cursor. Only its members that are more than a column's value become nodes. */
    Raw pick(Content.Tree tree) throws IOException {
        Raw raw = blank(tree.line());
        RecordBudget budget = new RecordBudget(raw.line());
        boolean found = false;
        int position = 0;
        tree.enter();
        for (; tree.next(); position++) {
            Branch branch = branches.below(root, tree.name(), position);
            if (branch.isOneColumn() && tree.isPlain()) {

                String text = tree.readText();
                budget.spend(text, raw.line());
                if (claims(branch, branch.columns[0], raw)) {
                    put(raw, branch.columns[0], tree.kind(), text);
                }
                found = true;
            } else if (branch.isWanted()) {
                found |= pickMember(tree.read(budget), branch, raw);
            } else {
                report(branch);
                tree.skip();
            }
        }
        return found || position == 0 ? raw : alien(raw);
    }

    Raw pick(Node record) {
        Raw raw = blank(record.line());
        boolean found = record.kind() != Kind.LIST && pickMembers(record, root, raw);
        if (record.text() != null && root.columns.length > 0 && raw.kinds()[root.columns[0]] == Kind.ABSENT) {
            store(Node.value(record.name(), record.line(), record.kind(), record.text()), root, raw);
            found = true;
        }
        return found || (record.kind() == Kind.OBJECT && record.members().isEmpty()) ? raw : alien(raw);
    }

    private Raw blank(long line) {
        List<List<Raw>> nested = children.isEmpty()
                ? List.of()
                : children.stream().<List<Raw>>map(child -> new ArrayList<>()).toList();
        return new Raw(line, new String[allAbsent.length], allAbsent.clone(), null, nested);
    }

    private Raw alien(Raw raw) {
        return raw.withFault("is not a record of " + table().name() + ": it has none of the fields "
                + Spellings.quoted(table().fieldNames()));
    }

    private boolean pickMembers(Node node, Branch at, Raw raw) {
        boolean found = false;
        List<Node> members = node.members();
        for (int i = 0; i < members.size(); i++) {
            Node member = members.get(i);
            Branch branch = branches.below(at, member.name(), i);
            if (branch.isWanted()) {
                found |= pickMember(member, branch, raw);
            } else {
                report(branch);
            }
        }
        return found;
    }

    private boolean pickMember(Node member, Branch branch, Raw raw) {
        store(member, branch, raw);
        for (int child : branch.children) {
            children.get(child).picker().pickNested(member, raw.children().get(child));
        }
        return (branch.leadsOn && pickBelow(member, branch, raw)) || branch.columns.length + branch.children.length > 0;
    }

    private void report(Branch unwanted) {
        if (!unwanted.reported) {
            unwanted.reported = true;
            if (siblings.stream()
                    .noneMatch(other -> other.branches.describe(unwanted.path).isWanted())) {
                sink.ignored(unwanted.path);
            }
        }
    }

    /** A path passes through lists. */
    private boolean pickBelow(Node node, Branch at, Raw raw) {
        boolean found = false;
        for (Node item : node.items()) {
            found |= item.kind() == Kind.LIST ? pickBelow(item, at, raw) : pickMembers(item, at, raw);
        }
        return found;
    }

    private void pickNested(Node member, List<Raw> into) {
        sink.covers(table());
        for (Node holder : isWrapper(member) ? member.members() : List.of(member)) {
            if (!holder.name().startsWith("@")) {
                holder.items().forEach(item -> into.add(pick(item)));
            }
        }
    }

    /** XML often wraps what repeats: {@code <variants><variant>}. */
    private boolean isWrapper(Node node) {
        List<String> names = node.members().stream()
                .map(Node::name)
                .filter(name -> !name.startsWith("@"))
                .distinct()
                .limit(2)
                .toList();
        return node.kind() == Kind.OBJECT
                && names.size() == 1
                && Spellings.names(names.get(0), table().name())
                && (!wants(names.get(0)) || root.columns.length > 0);
    }

    private void store(Node member, Branch branch, Raw raw) {
        for (int column : branch.columns) {
            if (claims(branch, column, raw)) {
                store(member, column, raw);
            }
        }
    }

    /** Of several members that could feed a column, such as an attribute and an element, the one with its very name does. */
    private boolean claims(Branch branch, int column, Raw raw) {
        if (raw.kinds()[column] == Kind.ABSENT || (branch.exact && !fedExactly[column])) {
            fedExactly[column] = branch.exact;
            return true;
        }
        if (branch.exact == fedExactly[column]) {
            put(raw, column, Kind.FAULT, "occurs more than once in the record; what repeats needs a child table");
        }
        return false;
    }

    private void store(Node member, int column, Raw raw) {
        boolean structured = member.kind() == Kind.OBJECT || member.kind() == Kind.LIST;
        if ((structured || !member.members().isEmpty())
                && mapping.columns().get(column).type() == FieldType.JSON) {
            try {
                put(raw, column, Kind.EXACT, JsonText.of(member));
            } catch (BadValue fault) {
                put(raw, column, Kind.FAULT, fault.getMessage());
            }
        } else if (structured) {
            put(raw, column, Kind.FAULT, "holds nested values, which only a json field or a child table takes");
        } else {
            put(raw, column, member.kind(), member.text());
        }
    }

    private static void put(Raw raw, int column, Kind kind, @Nullable String text) {
        raw.kinds()[column] = kind;
        raw.texts()[column] = text;
    }
}
