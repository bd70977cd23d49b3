package io.crossdock.publishing.state;

import com.google.common.collect.Iterables;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Topic;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.Manifest;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The state of keyed delta topics. Publications are merged only when somebody needs the state, or before their data is
 * purged, so that publishing never waits for it. A version is kept for each position that changed a record, which lets
 * a slow subscriber read the state as it was.
 */
@ApplicationScoped
public class MergedRecords {
    private static final int PAGE = 4_096;
    private static final int PUBLICATIONS_PER_COMMIT = 200;

    private record Release(long position, Optional<Manifest> manifest) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Version(byte[] key, Row row) {}

    @Inject
    Sql sql;

    @Inject
    Chunks chunks;

    @Inject
    Catalogs catalogs;

    @Inject
    Transactions transactions;

    public void mergeThrough(Topic topic, long position) {
        while (sql.number("select merged_through from topic_merge where topic_id = ?", topic.id()) < position) {
            transactions.run(() -> mergeSome(topic, position));
        }
    }

    /** Every record, in the order of its key's bytes. */
    Iterable<Row> all(Topic topic, Table table, long position) {
        Iterable<List<Version>> pages = () -> Stream.iterate(
                        page(topic, table, position, new byte[0]),
                        page -> !page.isEmpty(),
                        page -> page(
                                topic,
                                table,
                                position,
                                page.get(page.size() - 1).key()))
                .iterator();
        return Iterables.transform(Iterables.concat(pages), Version::row);
    }

    /** In the order of the keys. Deleted records are among them. */
    public Iterable<Row> withKeys(Topic topic, Table table, Iterable<List<String>> keys, long position) {
        return Iterables.concat(Iterables.transform(
                Iterables.partition(keys, PAGE),
                page -> lookUp(topic, table, page, position).values()));
    }

    /** The records of a descendant table whose keys start with one of these. */
    Iterable<Row> below(Topic topic, Table table, Iterable<List<String>> ancestorKeys, long position) {
        return Iterables.concat(Iterables.transform(
                Iterables.partition(ancestorKeys, PAGE),
                page -> Iterables.concat(
                        lookUp(topic, table, page, position).values(),
                        sql.list(
                                """
                        select newest.record from unnest(?::bytea[]) as wanted (prefix),
                        lateral (select distinct on (key) record from record_version
                                 where topic_id = ? and table_name = ? and key > prefix and key < prefix || '\\xff'::bytea and position <= ?
                                 order by key, position desc) newest""",
                                row -> RecordFormat.decode(table, row.getBytes(1)),
                                page.stream().map(RecordFormat::keyPrefix).toArray(byte[][]::new),
                                topic.id(),
                                table.name(),
                                position))));
    }

    /** Drops the versions that no read at this position or a later one can see. */
    public void pruneThrough(Topic topic, long position) {
        transactions.run(() -> {
            long from = sql.number(
                    "select pruned_through from topic_merge where topic_id = ? for no key update", topic.id());
            if (from < position) {
                sql.update("""
                        delete from record_version old using record_version newer
                        where newer.topic_id = ? and newer.position > ? and newer.position <= ?
                          and (old.topic_id, old.table_name, old.key) = (newer.topic_id, newer.table_name, newer.key)
                          and old.position < newer.position""", topic.id(), from, position);
                sql.update("update topic_merge set pruned_through = ? where topic_id = ?", position, topic.id());
            }
        });
    }

    private void mergeSome(Topic topic, long through) {
        long from =
                sql.number("select merged_through from topic_merge where topic_id = ? for no key update", topic.id());
        long to = Math.min(through, from + PUBLICATIONS_PER_COMMIT);
        if (to <= from) {
            return;
        }
        List<Release> releases = sql.list(
                "select position, manifest from event where type = 'PUBLICATION' and topic_id = ? and position > ? and position <= ? order by position",
                row -> new Release(
                        row.getLong(1),
                        Optional.ofNullable(row.getString(2)).map(stored -> Json.read(stored, Manifest.class))),
                topic.id(),
                from,
                to);
        // An older schema would drop the fields that were added since.
        Topic current = catalogs.latest(topic.accountId()).topic(topic.id());
        Schema schema = current.schema();
        for (Release release : releases) {
            release.manifest()
                    .ifPresent(manifest -> schema.tables().stream()
                            .filter(Table::hasKey)
                            .forEach(table -> Iterables.partition(
                                            chunks.read(manifest, schema).rows(table), PAGE)
                                    .forEach(changes -> merge(current, table, release.position(), changes))));
        }
        sql.update("update topic_merge set merged_through = ? where topic_id = ?", to, topic.id());
    }

    private void merge(Topic topic, Table table, long position, List<Row> changes) {
        Map<List<String>, Row> records =
                lookUp(topic, table, changes.stream().map(table::keyOf).toList(), position);
        // A record that comes back after its deletion starts afresh.
        changes.forEach(change -> records.merge(
                table.keyOf(change),
                change,
                (old, later) -> topic.isDeleted(table, old) ? later : old.mergedWith(later)));
        sql.update(
                """
                insert into record_version select ?, ?, ?, ?, key, record from unnest(?::bytea[], ?::bytea[]) as merged (key, record)
                on conflict (topic_id, table_name, key, position) do update set record = excluded.record""",
                topic.id(),
                position,
                topic.accountId(),
                table.name(),
                records.keySet().stream().map(RecordFormat::key).toArray(byte[][]::new),
                records.values().stream()
                        .map(row -> RecordFormat.encode(table, row))
                        .toArray(byte[][]::new));
    }

    /** In the order of the keys; one that has no record is left out. */
    private Map<List<String>, Row> lookUp(Topic topic, Table table, List<List<String>> keys, long position) {
        Map<List<String>, Row> found = new LinkedHashMap<>();
        sql.list(
                        """
                select newest.record from unnest(?::bytea[]) with ordinality as wanted (key, place),
                lateral (select record from record_version
                         where topic_id = ? and table_name = ? and key = wanted.key and position <= ?
                         order by position desc limit 1) newest
                order by place""",
                        row -> RecordFormat.decode(table, row.getBytes(1)),
                        keys.stream().map(RecordFormat::key).toArray(byte[][]::new),
                        topic.id(),
                        table.name(),
                        position)
                .forEach(row -> found.put(table.keyOf(row), row));
        return found;
    }

    private List<Version> page(Topic topic, Table table, long position, byte[] after) {
        return sql.list(
                """
                select distinct on (key) key, record from record_version
                where topic_id = ? and table_name = ? and key > ? and position <= ? order by key, position desc limit ?""",
                row -> new Version(row.getBytes(1), RecordFormat.decode(table, row.getBytes(2))),
                topic.id(),
                table.name(),
                after,
                position,
                PAGE);
    }
}
