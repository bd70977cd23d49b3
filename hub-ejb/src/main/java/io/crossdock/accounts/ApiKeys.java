package io.crossdock.accounts;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Issues and revokes an account's keys. A key is shown once, and only its hash is kept. */
@ApplicationScoped
public class ApiKeys {
    public record Request(String name, Role role, @Nullable String application) {}

    public record Key(
            String name,
            Role role,
            @Nullable String application,
            Instant createdAt,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String apiKey) {}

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
            String secret = Tokens.next();
            ApiKey key = new ApiKey(caller.accountId(), request, secret, clock.instant());
            entities.persist(key);
            audit.record(caller, Audit.Kind.API_KEY, "issued", key.name, key.role.describe(key.application));
            return shown(key, secret);
        });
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
            ApiKey key = keys.stream()
                    .filter(each -> each.name.equals(name))
                    .findFirst()
                    .orElseThrow(() -> Refusal.notFound("key", name));
            if (keys.stream().noneMatch(other -> other.id != key.id && other.role == Role.ADMIN)) {
                throw Refusal.conflict("This is the account's last admin key; issue another one first");
            }
            key.revokedAt = clock.instant();
            audit.record(caller, Audit.Kind.API_KEY, "revoked", name);
        });
    }

    private List<ApiKey> live(Caller caller) {
        return entities.createQuery(
                        "select k from ApiKey k where accountId = ?1 and revokedAt is null order by name", ApiKey.class)
                .setParameter(1, caller.accountId())
                .getResultList();
    }

    private static Key shown(ApiKey key, @Nullable String secret) {
        return new Key(key.name, key.role, key.application, key.createdAt, secret);
    }
}
