package io.crossdock.items;

import static java.util.Objects.requireNonNull;

import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.records.FieldType;
import io.crossdock.records.values.BadValue;
import io.crossdock.records.values.ColumnReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some items of one side, as a condition on {@code item i}. Users' values are only ever its arguments. */
public final class Selection {
    private static final int MOST_CRITERIA = 1_000;

    /** A value in SQL, and the type that it has there. */
    private record Operand(String sql, FieldType type) {
        String sqlType() {
            return switch (type) {
                case INTEGER, DECIMAL -> "numeric";
                case TIMESTAMP -> "timestamptz";
                default -> "text";
            };
        }
    }

    private final Side side;
    private final String condition;
    private final List<Object> arguments = new ArrayList<>();
    private int criteriaSeen;

    /** Without a partition it covers all. */
    public Selection(Side side, @Nullable String partition, @Nullable Criteria criteria) {
        this.side = side;
        condition = "i.id > " + side.base() + " and i.id < " + (side.base() + Side.SPAN)
                + (partition == null
                        ? ""
                        : " and i.partition_id = "
                                + side.table().partition(partition).id())
                + (criteria == null ? "" : " and " + sql(criteria));
    }

    public Side side() {
        return side;
    }

    public String condition() {
        return condition;
    }

    /** Those of the condition, and then further ones. */
    public Object[] arguments(Object... further) {
        return Stream.concat(arguments.stream(), Stream.of(further)).toArray();
    }

    /** Call it first in the transaction: a plan that is made without the values goes through a long list for each row. */
    public static void planWithValues(Sql sql) {
        sql.update("set local plan_cache_mode = force_custom_plan");
    }

    private String sql(Criteria criteria) {
        if (++criteriaSeen > MOST_CRITERIA) {
            throw Refusal.tooLarge("Criteria are limited to 1,000 parts; 'in' takes a list of any length");
        }
        return "("
                + switch (criteria.type()) {
                    case AND, OR -> joined(criteria);
                    case EQ, IN -> among(criteria);
                    case NOT_IN -> "(" + among(criteria) + ") is not true";
                    case SEARCH -> search(criteria);
                    case GREATER -> compared(criteria, ">");
                    case GREATER_OR_EQUAL -> compared(criteria, ">=");
                    case LOWER -> compared(criteria, "<");
                    case LOWER_OR_EQUAL -> compared(criteria, "<=");
                }
                + ")";
    }

    private String joined(Criteria criteria) {
        if (criteria.criteria() == null || criteria.criteria().isEmpty()) {
            throw Refusal.invalid("'" + criteria.type() + "' needs a list of criteria");
        }
        return criteria.criteria().stream().map(this::sql).collect(Collectors.joining(" " + criteria.type() + " "));
    }

    private String among(Criteria criteria) {
        ItemField field = fieldOf(criteria).orElse(null);
        if (field != null && field.isIdentifier()) {
            String indexed = "i.id" + field.column() + " = any("
                    + list(criteria.texts().stream().map(side::keyOf)) + ")";
            return criteria.caseSensitive()
                    ? indexed + " and " + slot(field) + " = any("
                            + list(criteria.texts().stream().map(String::strip)) + ")"
                    : indexed;
        }
        Operand operand = operand(criteria);
        String wanted = list(criteria.texts().stream().map(text -> canonical(operand, text)));
        if (operand.type() != FieldType.TEXT) {
            return operand.sql() + " = any(" + wanted + "::" + operand.sqlType() + "[])";
        }
        String values = "(select " + cased(criteria, "wanted") + " from unnest(" + wanted + ") wanted)";
        return field != null && field.type() == ItemType.MULTISELECT
                ? "string_to_array(" + cased(criteria, operand.sql()) + ", '|') && array" + values
                : "coalesce(" + cased(criteria, operand.sql()) + " in " + values + ", false)";
    }

    private String search(Criteria criteria) {
        String text = criteria.field() == null
                ? side.fields().stream()
                        .map(Selection::slot)
                        .collect(Collectors.joining(", ", "array_to_string(array[", "], chr(31))"))
                : slot(fieldOf(criteria).orElseThrow(() -> Refusal.invalid("'search' looks only at fields")));
        arguments.add(criteria.texts().get(0));
        return "strpos(" + cased(criteria, text) + ", " + cased(criteria, "?::text") + ") > 0";
    }

    private String compared(Criteria criteria, String operator) {
        Operand operand = operand(criteria);
        arguments.add(canonical(operand, criteria.texts().get(0)));
        return operand.type() == FieldType.TEXT
                ? cased(criteria, operand.sql()) + " " + operator + " " + cased(criteria, "?::text")
                : operand.sql() + " " + operator + " ?::" + operand.sqlType();
    }

    /** Empty for metadata. */
    private Optional<ItemField> fieldOf(Criteria criteria) {
        Criteria.Subject subject = criteria.field();
        if (subject == null
                || !List.of(Criteria.Subject.FIELDS, Criteria.Subject.METADATA).contains(subject.target())) {
            throw Refusal.invalid(
                    "'" + criteria.type() + "' needs a field, whose target is item.fields or item.metadata");
        }
        return subject.target().equals(Criteria.Subject.FIELDS)
                ? Optional.of(side.field(subject.key()))
                : Optional.empty();
    }

    private Operand operand(Criteria criteria) {
        return fieldOf(criteria)
                .map(field -> new Operand(
                        slot(field) + (field.type() == ItemType.NUMBER ? "::numeric" : ""),
                        field.type().recordType()))
                .orElseGet(() -> switch (requireNonNull(criteria.field()).key()) {
                    case "id" -> new Operand("i.id", FieldType.INTEGER);
                    case "createdAt" -> new Operand("i.created_at", FieldType.TIMESTAMP);
                    case "updatedAt" -> new Operand("i.updated_at", FieldType.TIMESTAMP);
                    default -> throw Refusal.invalid("item.metadata has id, createdAt and updatedAt");
                });
    }

    private String list(Stream<String> texts) {
        arguments.add(texts.toArray(String[]::new));
        return "?::text[]";
    }

    private static String canonical(Operand operand, String text) {
        try {
            return Optional.ofNullable(ColumnReader.canonical(operand.type(), text))
                    .orElseThrow(() -> new BadValue(text, "is no value"));
        } catch (BadValue e) {
            throw Refusal.invalid("In the criteria, " + e.getMessage());
        }
    }

    private static String slot(ItemField field) {
        return "i.vals[" + (field.slot() + 1) + "]";
    }

    /** The collation knows all of Unicode's cases, whatever the database's locale. */
    private static String cased(Criteria criteria, String text) {
        String collated = "(" + text + " collate pg_c_utf8)";
        return criteria.caseSensitive() ? collated : "lower" + collated;
    }
}
