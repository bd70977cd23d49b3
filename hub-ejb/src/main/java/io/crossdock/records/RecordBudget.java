package io.crossdock.records;

/** Keeps one nested record within the limits while it is read into memory. */
public final class RecordBudget {
    private final long line;
    private int values;
    private long characters;

    public RecordBudget(long line) {
        this.line = line;
    }

    public Node spend(Node node) {
        int length = node.text() == null ? 0 : node.text().length();
        characters += length + node.name().length();
        Limits.FIELD.check(length, node.line());
        Limits.RECORD.check(characters, line);
        Limits.VALUES.check(++values, line);
        return node;
    }

    /** Counts a node that is in memory already, with all that it holds. */
    public Node spendAll(Node node) {
        for (int i = 0; i < node.members().size(); i++) {
            spendAll(node.members().get(i));
        }
        return spend(node);
    }
}
