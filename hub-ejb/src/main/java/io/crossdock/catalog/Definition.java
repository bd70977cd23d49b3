package io.crossdock.catalog;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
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
}
