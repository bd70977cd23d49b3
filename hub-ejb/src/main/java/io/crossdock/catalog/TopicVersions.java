package io.crossdock.catalog;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Json;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Sql;
import io.crossdock.records.Schema;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps every version of each topic's schema. */
@ApplicationScoped
public class TopicVersions {
    @Inject
    Sql sql;

    @Inject
    Catalogs catalogs;

    public Schema get(Topic topic, int version) {
        return sql.first(
                        "select schema from topic_version where topic_id = ? and version = ?",
                        row -> Json.read(row.getString(1), Schema.class),
                        topic.id(),
                        version)
                .orElseThrow();
    }

    public List<Schema> all(Caller caller, String name) {
        caller.require(Permission.INSPECT);
        Topic topic = catalogs.of(caller).topic(name);
        return sql.list(
                "select schema from topic_version where topic_id = ? order by version",
                row -> Json.read(row.getString(1), Schema.class),
                topic.id());
    }

    /** Makes a new version if the tables differ from the last. */
    void save(Definition row, @Nullable TopicSpec oldSpec, TopicSpec spec, Problems problems) {
        Schema old = row.schema == null ? null : Json.read(row.schema, Schema.class);
        Schema next = new SchemaBuilder(old, oldSpec, problems).build(spec);
        if (old == null || old.type() != next.type() || !old.tables().equals(next.tables())) {
            row.schema = Json.write(next);
            sql.update(
                    "insert into topic_version values (?, ?, ?, ?)", row.id, next.version(), row.accountId, row.schema);
        }
    }
}
