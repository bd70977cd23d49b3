package io.crossdock.records;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value of a JSON or XML document. An XML element may have both text and members, which are its attributes and
 * child elements.
 *
 * @param line where it starts, or where the object that holds it does
 */
public record Node(
        String name, long line, Kind kind, @Nullable String text, List<Node> members) {
    public static Node value(String name, long line, Kind kind, @Nullable String text) {
        return new Node(name, line, kind, text, List.of());
    }

    /** The items of a list, nothing for an empty value, and otherwise this node alone. */
    public List<Node> items() {
        if (kind == Kind.LIST) {
            return members;
        }
        return kind != Kind.OBJECT && (text == null || text.isBlank()) && members.isEmpty() ? List.of() : List.of(this);
    }
}
