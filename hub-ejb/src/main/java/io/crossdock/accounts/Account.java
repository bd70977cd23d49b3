package io.crossdock.accounts;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;

@Entity
class Account {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String key;

    @Column(name = "created_at")
    Instant createdAt;

    protected Account() {}

    Account(String key, Instant createdAt) {
        this.key = key;
        this.createdAt = createdAt;
    }
}
