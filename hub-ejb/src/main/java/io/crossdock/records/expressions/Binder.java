package io.crossdock.records.expressions;

import com.google.common.collect.ImmutableList;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import io.crossdock.platform.Refusal;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.values.BadValue;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Binds one parsed expression to a scope's fields, variables and functions. */
final class Binder {
    /** A part of the expression: what runs, what CEL checks, and whether any number in it is sure to be whole. */
    private record Part(Term term, CelExpr typed, boolean whole) {}

    record Bound(Term term, @Nullable FieldType type, Set<Integer> fields) {}

    private static final Library STANDARD = Library.standard();

    private final Scope scope;
    private final Syntax syntax;
    private final Typing typing = new Typing();
    private final Set<Integer> fields = new TreeSet<>();

    private Binder(Scope scope, Syntax syntax) {
        this.scope = scope;
        this.syntax = syntax;
    }

    /** The type is null for an expression that is always empty. */
    static Bound bind(Scope scope, Syntax syntax) {
        Binder binder = new Binder(scope, syntax);
        try {
            Part root = binder.bind(syntax.tree().getExpr());
            return new Bound(root.term(), binder.typeOf(root), Collections.unmodifiableSet(binder.fields));
        } catch (ExpressionFailure e) {
            throw Refusal.invalid("In '" + BadValue.shortened(syntax.text()) + "': " + e.getMessage());
        }
    }

    private @Nullable FieldType typeOf(Part root) {
        CelType type = typing.check(root.typed());
        if (root.term() instanceof Term.Constant constant && constant.value() == null) {
            return null;
        }
        if (type.equals(Type.NUMBER.cel)) {
            return root.whole() ? FieldType.INTEGER : FieldType.DECIMAL;
        }
        FieldType other = type.kind() == CelKind.OPAQUE ? FieldType.TEXT : FieldType.JSON;
        return Arrays.stream(FieldType.values())
                .filter(candidate -> Type.of(candidate).cel.equals(type))
                .findFirst()
                .orElse(other);
    }

    private Part bind(CelExpr expr) {
        String name = Syntax.nameOf(expr);
        if (name != null) {
            int variable = expr.getKind() == CelExpr.ExprKind.Kind.IDENT ? scope.variableIndex(name) : -1;
            return variable >= 0 ? variable(variable) : field(name);
        }
        if (expr.getKind() == CelExpr.ExprKind.Kind.CALL) {
            return call(expr);
        }
        List<Part> parts = bindParts(expr);
        return switch (expr.getKind()) {
            case CONSTANT -> literal(expr);
            case SELECT ->
                apply(
                        Operators.INDEX,
                        List.of(parts.get(0), constant(Type.TEXT, expr.select().field())));
            case LIST -> list(parts);
            case MAP -> map(parts);
            default -> throw new ExpressionFailure("objects cannot be built; write a map, such as {'a': 1}");
        };
    }

    private List<Part> bindParts(CelExpr expr) {
        return Syntax.partsOf(expr).stream().map(this::bind).toList();
    }

    private Part variable(int index) {
        FieldType type = scope.variableType(index);
        return typed(Type.of(type), (row, variables) -> Values.of(type, variables[index]));
    }

    private Part field(String name) {
        int index = indexOf(name);
        FieldType type = scope.table().fields().get(index).type();
        return typed(Type.of(type), (row, variables) -> Values.of(type, row.value(index)));
    }

    private int indexOf(@Nullable String name) {
        int index = name == null ? -1 : scope.table().indexOf(name);
        if (index < 0) {
            throw new ExpressionFailure(
                    name == null || name.equals(Syntax.RECORD)
                            ? "a field is named directly, or in quotes as record['Unit price']"
                            : "there is no field '" + name + "'; "
                                    + scope.table().name() + " has "
                                    + BadValue.shortened(
                                            String.join(", ", scope.table().fieldNames())));
        }
        fields.add(index);
        return index;
    }

    private Part literal(CelExpr expr) {
        CelConstant constant = expr.constant();
        return switch (constant.getKind()) {
            case STRING_VALUE -> constant(Type.TEXT, constant.stringValue());
            case BOOLEAN_VALUE -> constant(Type.BOOL, constant.booleanValue());
            case INT64_VALUE -> constant(Type.WHOLE, BigDecimal.valueOf(constant.int64Value()));
            case DOUBLE_VALUE -> constant(Type.NUMBER, syntax.decimalOf(expr));
            case NULL_VALUE ->
                new Part(
                        new Term.Constant(null),
                        apply(Operators.NOTHING, List.of()).typed(),
                        true);
            default -> throw new ExpressionFailure("bytes and unsigned numbers do not exist here");
        };
    }

    private Part constant(Type type, Object value) {
        return typed(type, new Term.Constant(value));
    }

    private Part typed(Type type, Term term) {
        return new Part(term, typing.value(type), type != Type.NUMBER && type != Type.JSON);
    }

    private Part call(CelExpr expr) {
        String name = expr.call().function();
        List<CelExpr> arguments = Syntax.partsOf(expr);
        if (name.equals("isAbsent") && arguments.size() == 1) {
            int index = indexOf(Syntax.nameOf(arguments.get(0)));
            return typed(Type.BOOL, (row, variables) -> row.isAbsent(index));
        }
        for (Library.LiteralCheck check : function(name).checks()) {
            String literal =
                    check.argument() < arguments.size() ? Syntax.textOf(arguments.get(check.argument())) : null;
            if (literal != null) {
                check.check().accept(literal);
            }
        }
        return apply(name, bindParts(expr));
    }

    private Library.Entry function(String name) {
        Library.Entry function = scope.functions().getOrDefault(name, STANDARD.find(name));
        if (function == null) {
            throw new ExpressionFailure("there is no function '" + name + "'");
        }
        return function;
    }

    private Part apply(String name, List<Part> arguments) {
        Library.Entry function = function(name);
        List<Term> terms = terms(arguments);
        Term term = switch (name) {
            case Operators.AND -> Term.logical(terms.get(0), terms.get(1), Boolean.FALSE);
            case Operators.OR -> Term.logical(terms.get(0), terms.get(1), Boolean.TRUE);
            case Operators.CHOICE -> Term.choice(terms.get(0), terms.get(1), terms.get(2));
            default -> Term.call(function.body(), terms);
        };
        Type result = function.signatures().stream()
                .filter(signature -> signature.parameters().size() == arguments.size())
                .map(Library.Signature::result)
                .findFirst()
                .orElse(Type.A);
        boolean whole = switch (result) {
            case NUMBER, JSON -> false;
            case WIDEST, A, B -> areWhole(arguments);
            default -> true;
        };
        return new Part(
                term,
                typing.call(name, function, arguments.stream().map(Part::typed).toList()),
                whole);
    }

    private Part list(List<Part> items) {
        CelExpr typed = CelExpr.ofList(
                typing.nextId(),
                ImmutableList.copyOf(items.stream().map(Part::typed).toList()),
                ImmutableList.of());
        return collection(
                items,
                typed,
                a -> IntStream.range(0, a.size())
                        .<@Nullable Object>mapToObj(a::get)
                        .toList());
    }

    private Part map(List<Part> parts) {
        ImmutableList.Builder<CelExpr.CelMap.Entry> entries = ImmutableList.builder();
        for (int i = 0; i < parts.size(); i += 2) {
            entries.add(CelExpr.ofMapEntry(
                    typing.nextId(), parts.get(i).typed(), parts.get(i + 1).typed(), false));
        }
        return collection(parts, CelExpr.ofMap(typing.nextId(), entries.build()), a -> {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            for (int i = 0; i < a.size(); i += 2) {
                map.put(Values.key(a.get(i)), a.get(i + 1));
            }
            return map;
        });
    }

    private static Part collection(List<Part> parts, CelExpr typed, Library.Body builder) {
        Term term = Term.call(builder, terms(parts));
        boolean constant = parts.stream().allMatch(part -> part.term() instanceof Term.Constant);
        return new Part(
                constant ? new Term.Constant(term.evaluate(Row.of(0), new String[0])) : term, typed, areWhole(parts));
    }

    private static List<Term> terms(List<Part> parts) {
        return parts.stream().map(Part::term).toList();
    }

    private static boolean areWhole(List<Part> parts) {
        return parts.stream().allMatch(Part::whole);
    }
}
