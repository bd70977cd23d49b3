package io.crossdock.records.expressions;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.platform.Refusal;
import io.crossdock.records.FieldType;
import io.crossdock.records.Table;
import io.crossdock.records.values.BadValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What expressions may name: a table's fields, and the caller's variables and functions. A scope and what it compiles
 * are immutable. Compiling throws a {@link Refusal} that says what is wrong.
 */
public final class Scope {
    /** Works on canonical text, with null for empty. It may throw {@link ExpressionFailure}. */
    public interface CallerFunction {
        @Nullable
        String apply(List<@Nullable String> arguments);
    }

    private record Variable(String name, FieldType type) {}

    private final Table table;
    private final List<Variable> variables;
    private final Map<String, Library.Entry> functions;

    private Scope(Table table, List<Variable> variables, Map<String, Library.Entry> functions) {
        this.table = table;
        this.variables = variables;
        this.functions = functions;
    }

    public static Scope of(Table table) {
        return new Scope(table, List.of(), Map.of());
    }

    /** The names that an expression reads, in order and once each, whether or not they exist. */
    public static List<String> namesIn(String expression) {
        return Syntax.namesIn(Syntax.parse(expression).tree().getExpr())
                .distinct()
                .toList();
    }

    /** Whether an expression is nothing but a name. */
    public static boolean isName(String expression) {
        return Syntax.nameOf(Syntax.parse(expression).tree().getExpr()) != null;
    }

    /** Its value is passed on evaluation, as canonical text, in the order in which variables were added. */
    public Scope withVariable(String name, FieldType type) {
        return new Scope(
                table,
                Stream.concat(variables.stream(), Stream.of(new Variable(name, type)))
                        .toList(),
                functions);
    }

    public Scope withFunction(String name, List<FieldType> parameters, FieldType result, CallerFunction function) {
        Library.Entry entry = new Library.Entry(arguments -> {
            List<@Nullable String> texts = new ArrayList<>();
            for (int i = 0; i < arguments.size(); i++) {
                texts.add(Values.canonical(parameters.get(i), arguments.get(i)));
            }
            return Values.of(result, function.apply(texts));
        });
        Map<String, Library.Entry> more = new HashMap<>(functions);
        more.put(
                name,
                entry.gives(Type.of(result), parameters.stream().map(Type::of).toArray(Type[]::new)));
        return new Scope(table, variables, more);
    }

    public Condition condition(String expression) {
        Binder.Bound bound = Binder.bind(this, Syntax.parse(expression));
        if (bound.type() != FieldType.BOOLEAN && bound.type() != FieldType.JSON) {
            throw Refusal.invalid("'" + BadValue.shortened(expression) + "' must be true or false, but is "
                    + (bound.type() == null ? "empty" : bound.type()));
        }
        return new Condition(expression, bound.term(), bound.fields());
    }

    /** A formula of the type that the expression has. */
    public Formula formula(String expression) {
        return compile(expression, null);
    }

    /** A formula whose result is converted: anything to text or JSON, text to anything, and number to number. */
    public Formula formula(String expression, FieldType type) {
        return compile(expression, type);
    }

    private Formula compile(String expression, @Nullable FieldType wanted) {
        Syntax syntax = Syntax.parse(expression);
        Binder.Bound bound = Binder.bind(this, syntax);
        FieldType own = requireNonNullElse(bound.type(), FieldType.TEXT);
        FieldType type = requireNonNullElse(wanted, own);
        if (!converts(own, type)) {
            throw Refusal.invalid(
                    "'" + BadValue.shortened(expression) + "' is of type " + own + ", where " + type + " is needed");
        }
        boolean plain = Syntax.nameOf(syntax.tree().getExpr()) != null
                && !bound.fields().isEmpty()
                && (own == type || (own != FieldType.JSON && own.widensTo(type)));
        return new Formula(
                type,
                bound.term(),
                bound.fields(),
                plain ? bound.fields().iterator().next() : -1);
    }

    private static boolean converts(FieldType from, FieldType to) {
        return from.widensTo(to)
                || from == FieldType.TEXT
                || from == FieldType.JSON
                || to == FieldType.JSON
                || (from == FieldType.DECIMAL && to == FieldType.INTEGER)
                || (from == FieldType.DATE && to == FieldType.TIMESTAMP);
    }

    Table table() {
        return table;
    }

    int variableIndex(String name) {
        return variables.stream().map(Variable::name).toList().indexOf(name);
    }

    FieldType variableType(int index) {
        return variables.get(index).type();
    }

    Map<String, Library.Entry> functions() {
        return functions;
    }
}
