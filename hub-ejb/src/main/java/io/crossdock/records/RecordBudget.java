package io.crossdock.records;

import org.jspecify.annotations.Nullable;

/** Keeps one nested record within the limits while it is read into memory. */
public final class RecordBudget {
    private final long line;
    private int values;
    private long characters;

    public RecordBudget(long line) {
        this.line = line;
    }

    public Node spend(Node node) {
        characters += node.name().length();
        spend(node.text(), node.line());
        return node;
    }

    public void spend(@Nullable String text, long lineOfText) {
        int length = text == null ? 0 : text.length();
        characters += length;
        Limits.FIELD.check(length, lineOfText);
        Limits.RECORD.check(characters, line);
        Limits.VALUES.check(++values, line);
    }

    /** Counts a node that is in memory already, with all that it holds. */
    public Node spendAll(Node node) {
        for (int i = 0; i < node.members().size(); i++) {
            spendAll(node.members().get(i));
        }
        return spend(node);
    }
}
