package io.crossdock.records.reading;

import io.crossdock.records.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One record's values as the file has them, in the order of a mapping's columns.
 *
 * @param fault what is wrong with the record as a whole
 * @param children for each of the feed's children, its nested records
 */
@SuppressWarnings("ArrayRecordComponent") // One is made for each row, and none is compared.
record Raw(
        long line,
        @Nullable String[] texts,
        Kind[] kinds,
        @Nullable String fault,
        List<List<Raw>> children) {
    Raw withFault(String reason) {
        return new Raw(line, texts, kinds, reason, children);
    }
}
