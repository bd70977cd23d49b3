package io.crossdock.publishing.store;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one stored upload holds.
 *
 * @param tables has an entry for each table that the upload speaks of, even one without records
 * @param partial the tables in which some record lacks a field
 * @param repeating the tables in which a key may come twice
 * @param filters the record sets' filters that it was read with
 * @param firstInvalid what is wrong with the first row that could not be stored
 */
public record Part(
        long id,
        long topicId,
        int number,
        int schemaVersion,
        Map<String, Extent> tables,
        Set<String> partial,
        Set<String> repeating,
        List<String> filters,
        long filtered,
        List<String> ignoredColumns,
        @Nullable String firstInvalid) {
    /** The number of the part that holds the earlier versions of skipped records. */
    public static final int CARRIED = 0;

    /** The checksums are sums over the chunks' own. */
    public record Extent(int chunks, long records, long keysChecksum, long dataChecksum) {
        static final Extent NONE = new Extent(0, 0, 0, 0);

        Extent plus(Extent other) {
            return new Extent(
                    chunks + other.chunks,
                    records + other.records,
                    keysChecksum + other.keysChecksum,
                    dataChecksum + other.dataChecksum);
        }
    }

    public long records(String table) {
        return tables.getOrDefault(table, Extent.NONE).records();
    }

    public int chunks(String table) {
        return tables.getOrDefault(table, Extent.NONE).chunks();
    }

    public long invalid() {
        return records(InvalidRows.TABLE.name());
    }

    public long stored() {
        return tables.values().stream().mapToLong(Extent::records).sum() - invalid();
    }
}
