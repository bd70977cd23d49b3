package io.crossdock.records.reading;

import io.crossdock.records.FieldType;
import io.crossdock.records.Kind;
import io.crossdock.records.Node;
import io.crossdock.records.RowSink;
import io.crossdock.records.Table;
import io.crossdock.records.reading.Branches.Branch;
import io.crossdock.records.values.JsonText;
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

    Picker(Mapping mapping, List<Nested> children, Feed feed, RowSink sink) {
        this.mapping = mapping;
        this.children = children;
        this.feed = feed;
        this.sink = sink;
        branches = new Branches(mapping, children);
        root = branches.root;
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

    Raw pick(Node record) {
        int width = mapping.columns().size();
        Kind[] kinds = new Kind[width];
        Arrays.fill(kinds, Kind.ABSENT);
        List<List<Raw>> nested = children.isEmpty()
                ? List.of()
                : children.stream().<List<Raw>>map(child -> new ArrayList<>()).toList();
        Raw raw = new Raw(record.line(), new String[width], kinds, null, nested);
        boolean found = record.kind() != Kind.LIST && pickMembers(record, root, raw);
        if (record.text() != null && root.columns.length > 0 && kinds[root.columns[0]] == Kind.ABSENT) {
            store(Node.value(record.name(), record.line(), record.kind(), record.text()), record, root, raw);
            found = true;
        }
        if (found || (record.kind() == Kind.OBJECT && record.members().isEmpty())) {
            return raw;
        }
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
                store(member, node, branch, raw);
                for (int child : branch.children) {
                    children.get(child)
                            .picker()
                            .pickNested(member, raw.children().get(child));
                }
                found |= (branch.leadsOn && pickBelow(member, branch, raw))
                        || branch.columns.length + branch.children.length > 0;
            } else if (!branch.reported) {
                branch.reported = true;
                if (siblings.stream()
                        .noneMatch(other -> other.branches.describe(branch.path).isWanted())) {
                    sink.ignored(branch.path);
                }
            }
        }
        return found;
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

    private void store(Node member, Node holder, Branch branch, Raw raw) {
        for (int column : branch.columns) {
            if (raw.kinds()[column] == Kind.FAULT) {
                continue;
            }
            Node chosen = raw.kinds()[column] == Kind.ABSENT ? member : onlyExactMatch(holder, column);
            if (chosen == null) {
                put(raw, column, Kind.FAULT, "occurs more than once in the record; what repeats needs a child table");
            } else {
                store(chosen, column, raw);
            }
        }
    }

    /** Of several members that could feed a column, such as an attribute and an element, the one with its very name. */
    private @Nullable Node onlyExactMatch(Node holder, int column) {
        String name = mapping.columns().get(column).name();
        List<Node> exact = holder.members().stream()
                .filter(member -> member.name().equals(name))
                .limit(2)
                .toList();
        return exact.size() == 1 ? exact.get(0) : null;
    }

    private void store(Node member, int column, Raw raw) {
        boolean structured = member.kind() == Kind.OBJECT || member.kind() == Kind.LIST;
        if ((structured || !member.members().isEmpty())
                && mapping.columns().get(column).type() == FieldType.JSON) {
            put(raw, column, Kind.EXACT, JsonText.of(member));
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
