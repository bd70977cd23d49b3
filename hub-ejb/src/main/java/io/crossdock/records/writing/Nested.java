package io.crossdock.records.writing;

import io.crossdock.records.Row;
import java.util.List;

/** A row with the records of its child tables. */
public interface Nested {
    Row row();

    /** A list for each child of its {@link Family}; or none, which says nothing of its children. */
    List<? extends List<? extends Nested>> children();
}
