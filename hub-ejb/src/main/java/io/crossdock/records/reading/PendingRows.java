package io.crossdock.records.reading;

import io.crossdock.records.InvalidRow;
import io.crossdock.records.Row;
import io.crossdock.records.RowSink;
import io.crossdock.records.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What one record has given so far. It reaches the real sink whole or not at all. */
final class PendingRows implements RowSink {
    private final List<Consumer<RowSink>> calls = new ArrayList<>();

    @Override
    public void covers(Table table) {
        calls.add(sink -> sink.covers(table));
    }

    @Override
    public void accept(Table table, Row row) {
        calls.add(sink -> sink.accept(table, row));
    }

    @Override
    public void filtered() {
        calls.add(RowSink::filtered);
    }

    @Override
    public void invalid(InvalidRow row) {
        calls.add(sink -> sink.invalid(row));
    }

    @Override
    public void ignored(String column) {
        calls.add(sink -> sink.ignored(column));
    }

    void passTo(RowSink sink) {
        for (int i = 0; i < calls.size(); i++) {
            calls.get(i).accept(sink);
        }
        discard();
    }

    void discard() {
        calls.clear();
    }
}
