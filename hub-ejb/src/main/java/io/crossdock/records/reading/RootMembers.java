package io.crossdock.records.reading;

import static java.util.Objects.requireNonNull;

import io.crossdock.platform.Refusal;
import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.FieldType;
import io.crossdock.records.Kind;
import io.crossdock.records.Limits;
import io.crossdock.records.Node;
import io.crossdock.records.RecordBudget;
import io.crossdock.records.RowSink;
import io.crossdock.records.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A top-level object or element. It holds the records, or else it is one, which shows only at its end. */
final class RootMembers {
    private static final String ADVICE = ". State where the records are with the record set's 'path'";

    private final Content.Tree tree;
    private final Map<Table, Outlet> byName;
    private final Supplier<Outlet> unnamed;
    private final RowSink sink;
    private final Map<String, Optional<Table>> tablesByMember = new HashMap<>();
    /** The members whose name has shown that they are records. */
    private final Map<String, Outlet> known = new HashMap<>();

    private final Node self;
    private final RecordBudget budget;
    private final Set<String> skipped = new LinkedHashSet<>();
    private boolean holdsRecords;
    private boolean holdsChildRecords;

    RootMembers(Content.Tree tree, Map<Table, Outlet> byName, Supplier<Outlet> unnamed, RowSink sink) {
        this.tree = tree;
        this.byName = byName;
        this.unnamed = unnamed;
        this.sink = sink;
        self = new Node(tree.name(), tree.line(), Kind.OBJECT, null, new ArrayList<>());
        budget = new RecordBudget(tree.line());
    }

    void read() throws IOException {
        boolean xml = tree.layout() == Content.Tree.Layout.ELEMENTS;
        tree.enter();
        while (tree.next()) {
            String name = tree.name();
            Outlet records = known.get(name);
            if (records != null) {
                records.accept(tree);
                continue;
            }
            Optional<Table> table = tree.canEnter() ? tableNamed(name) : Optional.empty();
            if (table.isPresent() && !isFieldOf(table.get(), name)) {
                readNamed(table.get(), name);
            } else if (xml) {
                readElement(tree.read());
            } else if (byName.values().stream().anyMatch(outlet -> outlet.any(picker -> picker.wants(name)))) {
                keep(tree.read());
            } else {
                Limits.COLUMNS.check(skipped.size());
                skipped.add(name);
                tree.skip();
            }
        }
        conclude();
    }

    private Optional<Table> tableNamed(String member) {
        Limits.COLUMNS.check(tablesByMember.size());
        return tablesByMember.computeIfAbsent(member, name -> Spellings.tableNamed(name, byName.keySet()));
    }

    private boolean isFieldOf(Table table, String name) {
        return table.parent() == null
                && table.fields().stream()
                        .anyMatch(field ->
                                field.type() == FieldType.JSON && field.name().equals(name));
    }

    private void readNamed(Table table, String name) throws IOException {
        Outlet outlet = requireNonNull(byName.get(table));
        if (tree.kind() == Kind.LIST && table.parent() == null) {
            holdsRecords = true;
            outlet.acceptAll(tree);
        } else if (tree.kind() == Kind.LIST) {
            readChildList(outlet, name);
        } else {
            Node node = outlet.isReached() || table.parent() != null || tree.kind() != Kind.OBJECT
                    ? tree.read()
                    : readOrUnwrap(table, outlet);
            if (node == null) {
                holdsRecords = true;
            } else if (outlet.isReached()
                    || outlet.any(picker -> table.parent() == null ? picker.holdsField(node) : picker.holdsKey(node))) {
                holdsRecords |= table.parent() == null;
                holdsChildRecords |= table.parent() != null;
                outlet.accept(node);
                if (tree.layout() == Content.Tree.Layout.ELEMENTS) {
                    known.put(name, outlet);
                }
            } else {
                keep(node);
            }
        }
    }

    /** Gives null for a wrapper such as {@code <products><product>}, whose records it has streamed. */
    private @Nullable Node readOrUnwrap(Table table, Outlet outlet) throws IOException {
        Node node = new Node(tree.name(), tree.line(), Kind.OBJECT, null, new ArrayList<>());
        String recordName = null;
        tree.enter();
        while (tree.next()) {
            String name = tree.name();
            if (tree.canEnter()
                    && (name.equals(recordName)
                            || (Spellings.names(name, table.name()) && !outlet.any(picker -> picker.wants(name))))) {
                recordName = name;
                outlet.acceptAll(tree);
            } else {
                node.members().add(budget.spendAll(tree.read()));
            }
        }
        return outlet.isReached() ? null : node;
    }

    /** Children that name their parents stand alone; others are nested in the root. */
    private void readChildList(Outlet outlet, String name) throws IOException {
        Node list = new Node(name, tree.line(), Kind.LIST, null, new ArrayList<>());
        boolean standsAlone = holdsRecords;
        tree.enter();
        while (tree.next()) {
            Node item = tree.read();
            standsAlone |= list.members().isEmpty() && outlet.any(picker -> picker.holdsKey(item));
            if (standsAlone) {
                outlet.accept(item);
            } else {
                list.members().add(budget.spendAll(item));
            }
        }
        if (standsAlone) {
            holdsChildRecords = true;
            outlet.reach();
        } else {
            self.members().add(list);
        }
    }

    /** In XML, the root's children are the records under any name, if they have the key. */
    private void readElement(Node element) throws IOException {
        boolean isRecord = !element.members().isEmpty()
                && byName.values().stream().anyMatch(outlet -> outlet.any(picker -> picker.holdsKey(element)))
                && unnamed.get().any(picker -> picker.holdsKey(element) && !picker.wants(element.name()));
        if (!isRecord
                || (!holdsRecords && unnamed.get().any(picker -> picker.table().hasKey() && picker.holdsKey(self)))) {
            keep(element);
            return;
        }
        if (holdsRecords) {
            throw BadData.at(
                    element.line(),
                    "<" + element.name() + "> looks like a record, and so do other elements before it" + ADVICE);
        }
        holdsRecords = true;
        String recordName = element.name();
        known.put(recordName, unnamed.get());
        for (Node earlier : self.members()) {
            if (earlier.name().equals(recordName)) {
                unnamed.get().accept(earlier);
            }
        }
        self.members().removeIf(earlier -> earlier.name().equals(recordName));
        unnamed.get().accept(element);
    }

    private void keep(Node member) {
        try {
            self.members().add(budget.spendAll(member));
        } catch (Refusal tooMuch) {
            throw Refusal.tooLarge(tooMuch.getMessage() + ADVICE);
        }
    }

    private void conclude() throws IOException {
        if (!holdsRecords && unnamed.get().any(picker -> picker.holdsField(self))) {
            unnamed.get().accept(self);
        } else if (holdsRecords || holdsChildRecords || self.members().stream().anyMatch(this::isEmptyWrapper)) {
            acceptKept();

        } else {
            self.members().forEach(member -> skipped.add(member.name()));
            throw BadData.ofFile("No records were found; the top level holds "
                    + (skipped.isEmpty() ? "nothing" : Spellings.quoted(skipped)) + ADVICE);
        }
        skipped.forEach(sink::ignored);
    }

    private boolean isEmptyWrapper(Node member) {
        return member.kind() == Kind.WRITTEN
                && member.items().isEmpty()
                && tableNamed(member.name()).isPresent();
    }

    /** The root is no record, so what is named after a table was meant as that table's records, however odd. */
    private void acceptKept() throws IOException {
        for (Node member : self.members()) {
            Optional<Outlet> outlet = tableNamed(member.name()).map(byName::get);
            if (outlet.isEmpty()) {
                skipped.add(member.name());
                continue;
            }
            outlet.get().reach();
            for (Node item : member.items()) {
                outlet.get().accept(item);
            }
        }
    }
}
