package io.crossdock.records.xml;

import io.crossdock.connectors.Layout;
import io.crossdock.records.Content;
import io.crossdock.records.Kind;
import io.crossdock.records.Node;
import io.crossdock.records.RecordBudget;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cursor over XML elements and attributes. It looks one tag ahead, to know whether an element holds others. */
final class XmlTree implements Content.Tree {
    /** The tag that the events are at, if it is still to be handled. */
    private enum Ahead {
        NOTHING,
        OPENING,
        CLOSING
    }

    private final XmlEvents events;
    private final Deque<Node> attributesLeft = new ArrayDeque<>();
    private Ahead ahead = Ahead.NOTHING;
    /** With its attributes and leading text only. */
    private Node current = Node.value("", 1, Kind.ABSENT, null);

    private boolean atAttribute;

    XmlTree(XmlEvents events) {
        this.events = events;
    }

    @Override
    public Layout layout() {
        return Layout.ELEMENTS;
    }

    @Override
    public boolean next() throws IOException {
        atAttribute = !attributesLeft.isEmpty();
        if (atAttribute) {
            current = attributesLeft.remove();
            return true;
        }
        if (!takeOpening()) {
            return false;
        }
        String name = events.name();
        long line = events.line();
        List<Node> attributes = events.attributes(line);
        ahead = events.nextOpens() ? Ahead.OPENING : Ahead.CLOSING;
        current = new Node(name, line, ahead == Ahead.OPENING ? Kind.OBJECT : Kind.WRITTEN, events.text(), attributes);
        return true;
    }

    private boolean takeOpening() throws IOException {
        boolean opens = ahead == Ahead.NOTHING ? events.nextOpens() : ahead == Ahead.OPENING;
        ahead = Ahead.NOTHING;
        return opens;
    }

    @Override
    public String name() {
        return current.name();
    }

    @Override
    public Kind kind() {
        return current.kind();
    }

    @Override
    public long line() {
        return current.line();
    }

    @Override
    public boolean canEnter() {
        return !atAttribute;
    }

    @Override
    public void enter() {
        attributesLeft.addAll(current.members());
    }

    @Override
    public boolean isPlain() {
        return current.kind() != Kind.OBJECT && current.members().isEmpty();
    }

    @Override
    public @Nullable String readText() {
        ahead = atAttribute ? ahead : Ahead.NOTHING;
        return current.text();
    }

    /** Text among elements is not kept: such an element counts as nested values. */
    @Override
    public Node read(RecordBudget budget) throws IOException {
        Node start = current;
        if (start.kind() != Kind.OBJECT) {
            readText();
            return budget.spendAll(start);
        }
        List<Node> members = new ArrayList<>(16);
        start.members().forEach(attribute -> members.add(budget.spend(attribute)));
        while (next()) {
            members.add(read(budget));
        }
        return budget.spend(new Node(start.name(), start.line(), Kind.OBJECT, null, members));
    }

    @Override
    public void skip() throws IOException {
        for (int depth = atAttribute ? 0 : 1; depth > 0; ) {
            depth += takeOpening() ? 1 : -1;
        }
    }
}
