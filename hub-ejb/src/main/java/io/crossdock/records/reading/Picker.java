package io.crossdock.records.reading;

import io.crossdock.records.FieldType;
import io.crossdock.records.Kind;
import io.crossdock.records.Limits;
import io.crossdock.records.Node;
import io.crossdock.records.RowSink;
import io.crossdock.records.Table;
import io.crossdock.records.values.JsonText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks a record set's columns, and its children's, out of nested values. Names are matched once and remembered. */
final class Picker {
    /** The column that takes a record's own text, such as an item of a list of words. */
    private static final String OWN_TEXT = "value";

    /** A child's records, at a path below its parent's record or, without one, under the child table's name. */
    record Nested(Picker picker, @Nullable String path) {}

    /** What a member at some path feeds. */
    private static final class Branch {
        final String path;
        final Map<String, Branch> members = new HashMap<>();
        int[] columns = {};
        int[] children = {};
        boolean leadsOn;
        boolean reported;

        Branch(String path) {
            this.path = path;
        }

        boolean isWanted() {
            return columns.length > 0 || children.length > 0 || leadsOn;
        }
    }

    private final Mapping mapping;
    private final List<Nested> children;
    private final Feed feed;
    private final RowSink sink;
    private final Branch root = new Branch("");
    private final List<Picker> siblings = new ArrayList<>();
    private int branches;

    Picker(Mapping mapping, List<Nested> children, Feed feed, RowSink sink) {
        this.mapping = mapping;
        this.children = children;
        this.feed = feed;
        this.sink = sink;
        List<Integer> link = mapping.table().parent() == null
                ? List.of()
                : mapping.table().parent().link();
        int[] own = IntStream.range(0, mapping.columns().size())
                .filter(i -> !link.contains(i) && mapping.columns().get(i).name() != null)
                .toArray();
        root.columns = own.length == 1 && !link.isEmpty() ? own : columnsNamed(OWN_TEXT);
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
        return branch(root, member).isWanted();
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
            Branch branch = branch(at, member.name());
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
            store(Node.value(record.name(), record.line(), record.kind(), record.text()), root, raw);
            found = true;
        }
        if (found || (record.kind() == Kind.OBJECT && record.members().isEmpty())) {
            return raw;
        }
        return raw.withFault("is not a record of " + table().name() + ": it has none of the fields " + Spellings.quoted(table().fieldNames()));
    }

    private boolean pickMembers(Node node, Branch at, Raw raw) {
        boolean found = false;
        List<Node> members = node.members();
        for (int i = 0; i < members.size(); i++) {
            Node member = members.get(i);
            Branch branch = node.kind() == Kind.LIST ? at : branch(at, member.name());
            if (node.kind() == Kind.LIST) {
                found |= pickMembers(member, at, raw);
            } else if (branch.isWanted()) {
                store(member, branch, raw);
                for (int child : branch.children) {
                    children.get(child)
                            .picker()
                            .pickNested(member, raw.children().get(child));
                }
                found |= (branch.leadsOn && pickMembers(member, branch, raw))
                        || branch.columns.length + branch.children.length > 0;
            } else if (!branch.reported) {
                branch.reported = true;
                if (siblings.stream()
                        .noneMatch(other -> other.describe(branch.path).isWanted())) {
                    sink.ignored(branch.path);
                }
            }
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
        boolean structured = member.kind() == Kind.OBJECT || member.kind() == Kind.LIST;
        for (int column : branch.columns) {
            boolean json = mapping.columns().get(column).type() == FieldType.JSON;
            if (raw.kinds()[column] != Kind.ABSENT) {
                put(raw, column, Kind.FAULT, "occurs more than once in the record; what repeats needs a child table");
            } else if (json && (structured || !member.members().isEmpty())) {
                put(raw, column, Kind.EXACT, JsonText.of(member));
            } else if (structured) {
                put(raw, column, Kind.FAULT, "holds nested values, which only a json field or a child table takes");
            } else {
                put(raw, column, member.kind(), member.text());
            }
        }
    }

    private static void put(Raw raw, int column, Kind kind, @Nullable String text) {
        raw.kinds()[column] = kind;
        raw.texts()[column] = text;
    }

    private Branch branch(Branch parent, String name) {
        Branch branch = parent.members.get(name);
        if (branch == null) {
            Limits.COLUMNS.check(++branches);
            branch = describe(parent.path.isEmpty() ? name : parent.path + "/" + name);
            parent.members.put(name, branch);
        }
        return branch;
    }

    private Branch describe(String path) {
        Branch branch = new Branch(path);
        String plain = Spellings.plain(path);
        branch.columns = columnsNamed(path);
        branch.children = IntStream.range(0, children.size())
                .filter(i -> {
                    Nested child = children.get(i);
                    return child.path() == null
                            ? branch.columns.length == 0
                                    && Spellings.names(
                                            path, child.picker().table().name())
                            : child.path().equals(plain);
                })
                .toArray();
        branch.leadsOn = Stream.concat(
                        mapping.columns().stream().map(Mapping.Column::name),
                        children.stream().map(Nested::path))
                .anyMatch(wanted -> wanted != null && Spellings.plain(wanted).startsWith(plain + "/"));
        return branch;
    }

    private int[] columnsNamed(String path) {
        int[] exact = columnsWhose(path::equals);
        String plain = Spellings.plain(path);
        return exact.length > 0
                ? exact
                : columnsWhose(name -> Spellings.plain(name).equals(plain));
    }

    private int[] columnsWhose(Predicate<String> test) {
        return IntStream.range(0, mapping.columns().size())
                .filter(i -> {
                    String name = mapping.columns().get(i).name();
                    return name != null && test.test(name);
                })
                .toArray();
    }
}
