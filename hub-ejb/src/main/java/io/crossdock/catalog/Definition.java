package io.crossdock.catalog;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

@Entity
class Definition {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    @Column(name = "account_id")
    long accountId;

    String section;
    String name;
    String body;

    @Nullable
    String schema;

    boolean removed;

    protected Definition() {}

    Definition(long accountId, String section, String name) {
        this.accountId = accountId;
        this.section = section;
        this.name = name;
        this.body = "";
    }

    /** A copy that no transaction manages. */
    static Definition of(ResultSet row) throws SQLException {
        Definition copy = new Definition(row.getLong("account_id"), row.getString("section"), row.getString("name"));
        copy.id = row.getLong("id");
        copy.body = row.getString("body");
        copy.schema = row.getString("schema");
        copy.removed = row.getBoolean("removed");
        return copy;
    }
}
