package io.crossdock.records.reading;

import io.crossdock.records.Content;
import io.crossdock.records.Kind;
import io.crossdock.records.Node;
import io.crossdock.records.RowSink;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

/** The record sets that read the same records of a nested file. */
final class Outlet {
    private final List<Picker> pickers;
    private final Backlog backlog;
    private final Backlog.Route route;
    private final RowSink sink;
    private boolean reached;
    private boolean fed;

    Outlet(List<Picker> pickers, Backlog backlog, RowSink sink) {
        this.pickers = pickers;
        this.backlog = backlog;
        this.sink = sink;
        route = backlog.route(pickers.stream().map(Picker::feed).toList());
        pickers.forEach(picker -> picker.readsWith(pickers));
    }

    boolean any(Predicate<Picker> test) {
        return pickers.stream().anyMatch(test);
    }

    /** The file has the place of these records, even if nothing is in it. */
    void reach() {
        if (!reached) {
            reached = true;
            pickers.forEach(picker -> sink.covers(picker.table()));
        }
    }

    boolean isReached() {
        return reached;
    }

    void accept(Node record) throws IOException {
        offer(
                pickers.size() == 1
                        ? List.of(pickers.get(0).pick(record))
                        : pickers.stream().map(picker -> picker.pick(record)).toList());
    }

    /** Takes the value at the cursor as one record. */
    void accept(Content.Tree tree) throws IOException {
        if (pickers.size() == 1 && tree.kind() == Kind.OBJECT) {
            offer(List.of(pickers.get(0).pick(tree)));
        } else {
            accept(tree.read());
        }
    }

    private void offer(List<Raw> raws) throws IOException {
        reach();
        fed = true;
        backlog.offer(route, raws);
    }

    /** Takes the value at the cursor: each item of a list, or else the value itself. */
    void acceptAll(Content.Tree tree) throws IOException {
        if (tree.kind() != Kind.LIST) {
            accept(tree);
            return;
        }
        reach();
        tree.enter();
        while (tree.next()) {
            accept(tree);
        }
    }

    /** No children are an empty list too where there are no records, or in XML, which has no other way to say so. */
    void finish(Content.Tree.Layout layout) {
        if (reached && (!fed || layout == Content.Tree.Layout.ELEMENTS)) {
            pickers.forEach(Picker::coverAll);
        }
    }
}
