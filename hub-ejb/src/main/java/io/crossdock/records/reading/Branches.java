package io.crossdock.records.reading;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import io.crossdock.records.Limits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Matches the members of nested records with a record set's columns and children, once for each path. */
final class Branches {
    /** The column that takes a record's own text, such as an item of a list of words. */
    private static final String OWN_TEXT = "value";

    private static final int ORDER_REMEMBERED = 64;

    /** What a member at some path feeds. */
    static final class Branch {
        final String path;
        final Map<String, Branch> members = new HashMap<>();
        /** The members of the last record, in their order. */
        final @Nullable Branch[] lastSeen = new Branch[ORDER_REMEMBERED];

        String name = "";
        int[] columns = {};
        int[] children = {};
        /** Whether its columns have its very name, and not only a like one. */
        boolean exact;

        boolean leadsOn;
        boolean reported;

        Branch(String path) {
            this.path = path;
        }

        boolean isOneColumn() {
            return columns.length == 1 && children.length == 0;
        }

        boolean isWanted() {
            return columns.length > 0 || children.length > 0 || leadsOn;
        }
    }

    final Branch root = new Branch("");

    private final Mapping mapping;
    private final List<Picker.Nested> children;
    private final Map<String, List<Integer>> byPlainName;
    private final List<String> deepPaths;
    private int count;

    Branches(Mapping mapping, List<Picker.Nested> children) {
        this.mapping = mapping;
        this.children = children;
        byPlainName = IntStream.range(0, mapping.columns().size())
                .filter(i -> mapping.columns().get(i).name() != null)
                .boxed()
                .collect(Collectors.groupingBy(i ->
                        Spellings.plain(requireNonNull(mapping.columns().get(i).name()))));
        deepPaths = Stream.concat(
                        byPlainName.keySet().stream(), children.stream().map(Picker.Nested::path))
                .filter(path -> path != null && path.contains("/"))
                .toList();
        List<Integer> link = mapping.table().parent() == null
                ? List.of()
                : mapping.table().parent().link();
        int[] own = IntStream.range(0, mapping.columns().size())
                .filter(i -> !link.contains(i) && mapping.columns().get(i).name() != null)
                .toArray();
        root.columns = own.length == 1 && !link.isEmpty() ? own : columnsNamed(OWN_TEXT);
    }

    /** Records mostly have their members in one order, which saves looking each up. */
    Branch below(Branch parent, String name, int position) {
        Branch branch = parent.lastSeen[position % ORDER_REMEMBERED];
        if (branch == null || !branch.name.equals(name)) {
            branch = below(parent, name);
            parent.lastSeen[position % ORDER_REMEMBERED] = branch;
        }
        return branch;
    }

    Branch below(Branch parent, String name) {
        Branch branch = parent.members.get(name);
        if (branch == null) {
            Limits.COLUMNS.check(++count);
            branch = describe(parent.path.isEmpty() ? name : parent.path + "/" + name);
            branch.name = name;
            parent.members.put(name, branch);
        }
        return branch;
    }

    Branch describe(String path) {
        Branch branch = new Branch(path);
        String plain = Spellings.plain(path);
        branch.columns = columnsNamed(path);
        branch.exact = branch.columns.length > 0
                && path.equals(mapping.columns().get(branch.columns[0]).name());
        branch.children = IntStream.range(0, children.size())
                .filter(i -> {
                    Picker.Nested child = children.get(i);
                    return child.path() == null
                            ? branch.columns.length == 0
                                    && Spellings.names(
                                            path, child.picker().table().name())
                            : child.path().equals(plain);
                })
                .toArray();
        branch.leadsOn = deepPaths.stream().anyMatch(wanted -> wanted.startsWith(plain + "/"));
        return branch;
    }

    private int[] columnsNamed(String path) {
        List<Integer> alike = byPlainName.getOrDefault(Spellings.plain(path), List.of());
        List<Integer> exact = alike.stream()
                .filter(i -> path.equals(mapping.columns().get(i).name()))
                .toList();
        return Ints.toArray(exact.isEmpty() ? alike : exact);
    }
}
