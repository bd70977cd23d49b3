package io.crossdock.records;

import org.jspecify.annotations.Nullable;

/** A line of cells, which are all of one kind unless a subclass knows better. */
public class TextLine implements Line {
    private final long number;
    private final @Nullable String[] texts;
    private final Kind kind;

    public TextLine(long number, @Nullable String[] texts, Kind kind) {
        this.number = number;
        this.texts = texts;
        this.kind = kind;
    }

    @Override
    public long number() {
        return number;
    }

    @Override
    public int width() {
        return texts.length;
    }

    @Override
    public @Nullable String text(int column) {
        return texts[column];
    }

    @Override
    public Kind kind(int column) {
        return kind;
    }
}
