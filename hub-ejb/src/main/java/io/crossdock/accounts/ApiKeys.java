package io.crossdock.accounts;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Issues and revokes an account's keys. A key is shown once, and only its hash is kept. */
@ApplicationScoped
public class ApiKeys {
    private static final String FORMER = "-former";
    private static final Duration USUAL_OVERLAP = Duration.ofDays(1);

    /** @param overlap how long the old secret goes on working */
    public record Rotation(@Nullable Duration overlap) {}

    public record Request(String name, Role role, @Nullable String application) {}

    public record Key(
            String name,
            Role role,
            @Nullable String application,
            Instant createdAt,
            @Nullable Instant retiresAt,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String apiKey) {}

    @Inject
    Sql sql;

    @Inject
    EntityManager entities;

    @Inject
    Transactions transactions;

    @Inject
    Accounts accounts;

    @Inject
    Audit audit;

    @Inject
    Clock clock;

    public Key issue(Caller caller, Request request) {
        caller.require(Permission.ADMINISTER);
        Problems problems = new Problems();
        problems.at("name").attempt(() -> Names.checked(request.name()));
        if (request.name().equals(Caller.HUB)) {
            problems.at("name").add("The name '" + Caller.HUB + "' stands for the hub itself");
        }
        request.role().check(request.application(), problems.at("application"));
        problems.refuseIfAny();
        return transactions.call(() -> {
            accounts.lock(caller.accountId());
            if (live(caller).stream().anyMatch(key -> key.name.equals(request.name()))) {
                problems.at("name").add("There is already a key named '" + request.name() + "'");
                problems.refuseIfAny(Refusal.Kind.CONFLICT);
            }
            return add(caller, request, "issued");
        });
    }

    /** Gives the name a new secret. The old one is listed under another name until it retires, so that histories show who still uses it. */
    public Key rotate(Caller caller, String name, Rotation rotation) {
        caller.require(Permission.ADMINISTER);
        return transactions.call(() -> {
            accounts.lock(caller.accountId());
            List<ApiKey> keys = live(caller);
            ApiKey old = named(keys, name);
            if (old.retiresAt != null) {
                throw Refusal.conflict("The key '" + name + "' has been rotated already");
            }
            if (keys.stream().anyMatch(key -> key.name.equals(name + FORMER))) {
                throw Refusal.conflict("The key '" + name + FORMER + "' is still valid; revoke it first");
            }
            old.name = name + FORMER;
            old.retiresAt = clock.instant().plus(requireNonNullElse(rotation.overlap(), USUAL_OVERLAP));
            entities.flush();
            return add(caller, new Request(name, old.role, old.application), "rotated");
        });
    }

    /** Revokes the rotated keys whose overlap has ended. */
    public void retire() {
        sql.update(
                "update api_key set revoked_at = retires_at where revoked_at is null and retires_at <= ?",
                clock.instant());
    }

    public List<Key> list(Caller caller) {
        caller.require(Permission.ADMINISTER);
        return live(caller).stream().map(key -> shown(key, null)).toList();
    }

    public void revoke(Caller caller, String name) {
        caller.require(Permission.ADMINISTER);
        transactions.run(() -> {
            accounts.lock(caller.accountId());
            List<ApiKey> keys = live(caller);
            ApiKey key = named(keys, name);
            if (keys.stream()
                    .noneMatch(other -> other.id != key.id && other.role == Role.ADMIN && other.retiresAt == null)) {
                throw Refusal.conflict("This is the account's last admin key; issue another one first");
            }
            key.revokedAt = clock.instant();
            audit.record(caller, Audit.Kind.API_KEY, "revoked", name);
        });
    }

    private Key add(Caller caller, Request request, String action) {
        String secret = Tokens.next();
        ApiKey key = new ApiKey(caller.accountId(), request, secret, clock.instant());
        entities.persist(key);
        audit.record(caller, Audit.Kind.API_KEY, action, key.name, key.role.describe(key.application));
        return shown(key, secret);
    }

    private static ApiKey named(List<ApiKey> keys, String name) {
        return keys.stream()
                .filter(key -> key.name.equals(name))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("key", name));
    }

    private List<ApiKey> live(Caller caller) {
        return entities.createQuery(
                        "select k from ApiKey k where accountId = ?1 and revokedAt is null order by name", ApiKey.class)
                .setParameter(1, caller.accountId())
                .getResultList();
    }

    private static Key shown(ApiKey key, @Nullable String secret) {
        return new Key(key.name, key.role, key.application, key.createdAt, key.retiresAt, secret);
    }
}
