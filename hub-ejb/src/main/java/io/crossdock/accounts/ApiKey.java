package io.crossdock.accounts;

import io.crossdock.platform.Texts;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "api_key")
class ApiKey {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    @Column(name = "account_id")
    long accountId;

    String name;
    byte[] hash;

    @Enumerated(EnumType.STRING)
    Role role;

    @Nullable
    String application;

    @Column(name = "created_at")
    Instant createdAt;

    @Column(name = "retires_at")
    @Nullable
    Instant retiresAt;

    @Column(name = "revoked_at")
    @Nullable
    Instant revokedAt;

    protected ApiKey() {}

    ApiKey(long accountId, ApiKeys.Request request, String secret, Instant createdAt) {
        this.accountId = accountId;
        this.name = request.name();
        this.role = request.role();
        this.application = request.application();
        this.hash = Texts.sha256(secret);
        this.createdAt = createdAt;
    }
}
