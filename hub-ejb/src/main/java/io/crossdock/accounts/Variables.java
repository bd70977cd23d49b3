package io.crossdock.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.crossdock.platform.Lifecycle;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Settings;
import io.crossdock.platform.Transactions;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An account's variables. A protected one is encrypted, and is never shown again. */
@ApplicationScoped
public class Variables {
    private static final Pattern KEY = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,254}");

    /** Without {@code secret}, a variable stays as protected as it was, and a new one is protected. */
    public record Setting(
            String value,
            @JsonProperty("protected") @Nullable Boolean secret) {}

    public record Shown(
            String key,
            @Nullable String value,
            @JsonProperty("protected") boolean secret) {}

    /** A variable's real value, for the hub's own use. */
    public record Revealed(String value, boolean secret) {
        @Override
        public String toString() {
            return secret ? "(protected)" : value;
        }
    }

    @Inject
    EntityManager entities;

    @Inject
    Transactions transactions;

    @Inject
    Accounts accounts;

    @Inject
    Audit audit;

    private Vault vault;

    @PostConstruct
    void openVault() {
        vault = new Vault(Settings.required("HUB_SECRET_KEY"));
    }

    /** Being called also creates this bean, so a bad secret key fails the start and not the first delivery. */
    void moveToFirstKey(@Observes Lifecycle.Starting starting) {
        if (vault.hasFormerKeys()) {
            transactions.run(() -> entities.createQuery(
                            "select v from Variable v where secret order by id", Variable.class)
                    .setLockMode(LockModeType.PESSIMISTIC_WRITE)
                    .getResultList()
                    .forEach(variable -> vault.tryToOpen(place(variable), variable.value)
                            .ifPresent(secret -> variable.value = vault.seal(place(variable), secret))));
        }
    }

    public Shown set(Caller caller, String key, Setting setting) {
        caller.require(Permission.ADMINISTER);
        if (!KEY.matcher(key).matches()) {
            throw Refusal.invalid("A variable's key has up to 255 letters, digits, '.', '_' or '-'");
        }
        return transactions.call(() -> {
            accounts.lock(caller.accountId());
            Optional<Variable> existing = find(caller.accountId(), key);
            Variable variable = existing.orElseGet(() -> new Variable(caller.accountId(), key));
            variable.secret = requireNonNullElse(
                    setting.secret(), existing.map(old -> old.secret).orElse(true));
            variable.value = variable.secret
                    ? vault.seal(place(variable), setting.value())
                    : setting.value().getBytes(UTF_8);
            entities.persist(variable);
            audit.record(caller, Audit.Kind.VARIABLE, "set", key, variable.secret ? "protected" : "not protected");
            return shown(variable);
        });
    }

    public List<Shown> list(Caller caller) {
        caller.require(Permission.INSPECT);
        return entities
                .createQuery("select v from Variable v where accountId = ?1 order by key", Variable.class)
                .setParameter(1, caller.accountId())
                .getResultList()
                .stream()
                .map(Variables::shown)
                .toList();
    }

    public void remove(Caller caller, String key) {
        caller.require(Permission.ADMINISTER);
        transactions.run(() -> {
            entities.remove(find(caller.accountId(), key).orElseThrow(() -> Refusal.notFound("variable", key)));
            audit.record(caller, Audit.Kind.VARIABLE, "removed", key);
        });
    }

    public Optional<Revealed> reveal(long accountId, String key) {
        return find(accountId, key)
                .map(variable -> new Revealed(
                        variable.secret
                                ? vault.open(place(variable), variable.value)
                                : new String(variable.value, UTF_8),
                        variable.secret));
    }

    private Optional<Variable> find(long accountId, String key) {
        if (!KEY.matcher(key).matches()) {
            return Optional.empty();
        }
        return entities
                .createQuery("select v from Variable v where accountId = ?1 and key = ?2", Variable.class)
                .setParameter(1, accountId)
                .setParameter(2, key)
                .getResultList()
                .stream()
                .findFirst();
    }

    private static String place(Variable variable) {
        return "'" + variable.key + "' of account " + variable.accountId;
    }

    private static Shown shown(Variable variable) {
        return new Shown(variable.key, variable.secret ? null : new String(variable.value, UTF_8), variable.secret);
    }
}
