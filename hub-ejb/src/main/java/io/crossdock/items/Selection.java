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
    private final @Nullable Long partitionId;
    private final String wanted;
    private final List<String> containedTexts = new ArrayList<>();
    private final List<Object> arguments = new ArrayList<>();
    private int criteriaSeen;

    /** Without a partition it covers all. */
    public Selection(Side side, @Nullable String partition, @Nullable Criteria criteria) {
        this.side = side;
        partitionId = partition == null || partition.equals(ItemQuery.ALL_PARTITIONS)
                ? null
                : side.table().partition(partition).id();
        wanted = criteria == null ? "true" : sql(criteria);
        List<Criteria> required =
                criteria == null ? List.of() : required(criteria).toList();
        if (required.stream().noneMatch(this::findsByIdentifier)) {
            required.stream()
                    .filter(this::requiresText)
                    .forEach(part ->
                            containedTexts.add(PackedValues.escaped(part.texts().get(0))));
        }
    }

    public Side side() {
        return side;
    }

    public String condition() {
        return condition("");
    }

    /** The same, but of no use to an index, so that a look-up beside it leads the search. */
    String conditionByIds() {
        return condition(" + 0");
    }

    /** Texts that each of the items contains, in some case; none if an identifier finds them sooner. */
    List<String> containedTexts() {
        return containedTexts;
    }

    /** Those of the condition, and then further ones. */
    public Object[] arguments(Object... further) {
        return Stream.concat(arguments.stream(), Stream.of(further)).toArray();
    }

    /** Call it first in the transaction: a plan that is made without the values goes through a long list for each row. */
    public static void planWithValues(Sql sql) {
        sql.update("set local plan_cache_mode = force_custom_plan");
    }

    private String condition(String disguise) {
        return "i.id%s > %d and i.id%1$s < %d and %s"
                .formatted(
                        disguise,
                        side.base(),
                        side.base() + Side.SPAN,
                        partitionId == null
                                ? wanted
                                : "i.partition_id" + disguise + " = " + partitionId + " and " + wanted);
    }

    private static Stream<Criteria> required(Criteria criteria) {
        return criteria.type() == Criteria.Type.AND
                ? requireNonNull(criteria.criteria()).stream().flatMap(Selection::required)
                : Stream.of(criteria);
    }

    private boolean findsByIdentifier(Criteria criteria) {
        return (criteria.type() == Criteria.Type.EQ || criteria.type() == Criteria.Type.IN)
                && fieldOf(criteria).filter(ItemField::isIdentifier).isPresent();
    }

    private boolean requiresText(Criteria criteria) {
        return criteria.type() == Criteria.Type.SEARCH
                || (criteria.type() == Criteria.Type.EQ && operand(criteria).type() == FieldType.TEXT);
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
                    + list(criteria.texts().stream().map(ItemField::folded).map(side::keyOf)) + ")";
            return criteria.caseSensitive()
                    ? indexed + " and " + PackedValues.valueOf(field) + " = any("
                            + list(criteria.texts().stream()
                                    .map(ItemField::bare)
                                    .map(PackedValues::escaped)) + ")"
                    : indexed;
        }
        Operand operand = operand(criteria);
        String listed = list(criteria.texts().stream().map(text -> canonical(operand, text)));
        if (operand.type() != FieldType.TEXT) {
            return operand.sql() + " = any(" + listed + "::" + operand.sqlType() + "[])";
        }
        String values = "(select " + cased(criteria, "wanted") + " from unnest(" + listed + ") wanted)";
        return field != null && field.type() == ItemType.MULTISELECT
                ? "string_to_array(" + cased(criteria, operand.sql()) + ", '|') && array" + values
                : "coalesce(" + cased(criteria, operand.sql()) + " in " + values + ", false)";
    }

    private String search(Criteria criteria) {
        if (criteria.field() != null) {
            return contains(
                    criteria,
                    PackedValues.valueOf(
                            fieldOf(criteria).orElseThrow(() -> Refusal.invalid("'search' looks only at fields"))));
        }
        String anywhere = contains(criteria, "i.vals");
        return side.fields().equals(side.table().fields())
                        && side.table().retired().isEmpty()
                ? anywhere
                : anywhere + " and " + contains(criteria, PackedValues.valuesOf(side.fields()));
    }

    private String contains(Criteria criteria, String text) {
        arguments.add(PackedValues.escaped(criteria.texts().get(0)));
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
                        PackedValues.valueOf(field) + (field.type() == ItemType.NUMBER ? "::numeric" : ""),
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
                    .map(PackedValues::escaped)
                    .orElseThrow(() -> new BadValue(text, "is no value"));
        } catch (BadValue e) {
            throw Refusal.invalid("In the criteria, " + e.getMessage());
        }
    }

    /** The collation knows all of Unicode's cases, whatever the database's locale. */
    private static String cased(Criteria criteria, String text) {
        String collated = "(" + text + " collate pg_c_utf8)";
        return criteria.caseSensitive() ? collated : "lower" + collated;
    }
}
