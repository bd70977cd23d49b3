package io.crossdock.catalog;

import static java.util.Objects.requireNonNull;

import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import io.crossdock.records.expressions.Condition;
import io.crossdock.records.expressions.ExpressionFailure;
import io.crossdock.records.expressions.Scope;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A topic with the current version of its schema. */
public final class Topic {
    private final long accountId;
    private final Defined<TopicSpec> defined;
    private final Schema schema;
    private final Map<String, Optional<Condition>> deletions = new ConcurrentHashMap<>();

    Topic(long accountId, Defined<TopicSpec> defined, Schema schema) {
        this.accountId = accountId;
        this.defined = defined;
        this.schema = schema;
    }

    public long accountId() {
        return accountId;
    }

    public long id() {
        return defined.id();
    }

    public String name() {
        return defined.name();
    }

    public TopicSpec spec() {
        return defined.spec();
    }

    public Schema schema() {
        return schema;
    }

    public boolean isFull() {
        return schema.type() == Schema.Type.FULL;
    }

    /** Changes without a key cannot be merged. */
    public boolean keepsStateOf(Table table) {
        return isFull() || table.hasKey();
    }

    public @Nullable String deletedWhen(Table table) {
        return requireNonNull(spec().tables().get(table.name())).deletedWhen();
    }

    /** Whether a merged record is marked as deleted. One for which that cannot be told is not. */
    public boolean isDeleted(Table table, Row row) {
        try {
            return deletion(table).filter(condition -> condition.test(row)).isPresent();
        } catch (ExpressionFailure undecided) {
            return false;
        }
    }

    Optional<Condition> deletion(Table table) {
        return deletions.computeIfAbsent(
                table.name(), name -> Optional.ofNullable(deletedWhen(table)).map(Scope.of(table)::condition));
    }
}
