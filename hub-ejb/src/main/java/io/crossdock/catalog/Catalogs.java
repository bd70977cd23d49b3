package io.crossdock.catalog;

import io.crossdock.accounts.Caller;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;

/** Gives each account's current catalog. A copy is kept until any node changes the definitions. */
@ApplicationScoped
public class Catalogs {
    private record Revision(String account, long number) {}

    private record Copy(long revision, Catalog catalog) {}

    private record OfAccount(long id) {}

    @Inject
    EntityManager entities;

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    Sections sections;

    private final Map<Long, Copy> copies = new ConcurrentHashMap<>();

    public Catalog of(Caller caller) {
        return of(caller.accountId());
    }

    /** The same one throughout a transaction. */
    public Catalog of(long accountId) {
        return transactions.once(new OfAccount(accountId), Catalog.class, () -> latest(accountId));
    }

    /** For someone who has just loaded events, which may belong to definitions newer than the transaction's catalog. */
    public Catalog latest(long accountId) {
        Revision revision = sql.first(
                        "select key, catalog_revision from account where id = ?",
                        row -> new Revision(row.getString(1), row.getLong(2)),
                        accountId)
                .orElseThrow();
        Copy copy = copies.get(accountId);
        if (copy == null || copy.revision() != revision.number()) {
            copy = new Copy(
                    revision.number(), new Catalog(accountId, revision.account(), freshRows(accountId), sections));
            // An older copy must not return: a transaction that is changing the definitions would replace it with its
            // own.
            copies.merge(accountId, copy, BinaryOperator.maxBy(Comparator.comparingLong(Copy::revision)));
        }
        return copy.catalog();
    }

    /** The accounts that have any definition. */
    public List<Long> accountIds() {
        return sql.numbers("select id from account where catalog_revision > 0 order by id");
    }

    List<Definition> rows(long accountId) {
        return entities.createQuery("select d from Definition d where accountId = ?1 order by id", Definition.class)
                .setParameter(1, accountId)
                .getResultList();
    }

    /** Not as entities, which a transaction that has read them before would see as they were then. */
    private List<Definition> freshRows(long accountId) {
        return sql.list("select * from definition where account_id = ? order by id", Definition::of, accountId);
    }

    /** Must be the last thing that a transaction does, lest a catalog that is rolled back be kept. */
    void outdate(long accountId) {
        sql.update("update account set catalog_revision = catalog_revision + 1 where id = ?", accountId);
    }
}
