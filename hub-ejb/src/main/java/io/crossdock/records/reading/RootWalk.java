package io.crossdock.records.reading;

import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.Kind;
import io.crossdock.records.Node;
import io.crossdock.records.RowSink;
import io.crossdock.records.Table;
import io.crossdock.records.values.BadValue;
import java.io.IOException;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the records of a file for which no path is stated. */
final class RootWalk {
    private final Content.Tree tree;
    private final Map<Table, Outlet> byName;
    private final Supplier<Outlet> unnamedOutlet;
    private final RowSink sink;

    private @Nullable Outlet unnamed;

    /** The outlets are for members named after a table, and for records that do not say whose they are. */
    RootWalk(Content.Tree tree, Map<Table, Outlet> byName, Supplier<Outlet> unnamed, RowSink sink) {
        this.tree = tree;
        this.byName = byName;
        this.unnamedOutlet = unnamed;
        this.sink = sink;
    }

    void run() throws IOException {
        if (!tree.next()) {
            throw BadData.ofFile("The file is empty: it holds no value");
        }
        do {
            if (tree.layout() == Content.Tree.Layout.SEQUENCE || tree.kind() == Kind.LIST) {
                unnamed().acceptAll(tree);
            } else if (tree.kind() == Kind.WRITTEN) {
                readBareRoot(tree.read());
            } else if (tree.canEnter()) {
                new RootMembers(tree, byName, this::unnamed, sink).read();
            } else {
                throw BadData.ofFile("The file holds a single value, not an array of objects");
            }
        } while (tree.next());
    }

    /** An XML root without elements is an empty data set, unless its attributes are a record. */
    private void readBareRoot(Node root) throws IOException {
        String text = root.text();
        if (text != null && !text.isBlank()) {
            throw BadData.ofFile("The file holds no records, only the text '" + BadValue.shortened(text) + "'");
        }
        unnamed().reach();
        if (unnamed().any(picker -> picker.table().hasKey() && picker.holdsKey(root))) {
            unnamed().accept(root);
        }
    }

    private Outlet unnamed() {
        unnamed = unnamed == null ? unnamedOutlet.get() : unnamed;
        return unnamed;
    }
}
