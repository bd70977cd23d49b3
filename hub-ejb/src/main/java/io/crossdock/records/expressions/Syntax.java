package io.crossdock.records.expressions;

import static java.util.Objects.requireNonNull;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelIssue;
import dev.cel.common.CelOptions;
import dev.cel.common.CelValidationException;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.parser.CelParser;
import dev.cel.parser.CelParserFactory;
import io.crossdock.platform.Refusal;
import io.crossdock.records.values.BadValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A parsed expression. The parser has no macros, so nothing can loop. */
record Syntax(String text, CelAbstractSyntaxTree tree) {
    static final String RECORD = "record";

    private static final Pattern NUMBER = Pattern.compile("\\d*\\.?\\d+(?:[eE][+-]?\\d+)?");
    private static final CelParser PARSER = CelParserFactory.standardCelParserBuilder()
            .setOptions(CelOptions.current()
                    .maxExpressionCodePointSize(20_000)
                    .maxParseRecursionDepth(100)
                    .enableReservedIds(false)
                    .build())
            .build();

    static Syntax parse(String text) {
        try {
            return new Syntax(text, PARSER.parse(text).getAst());
        } catch (CelValidationException e) {
            CelIssue issue = e.getErrors().get(0);
            int column = issue.getSourceLocation().getColumn();
            throw Refusal.invalid(
                    "'" + BadValue.shortened(text) + "' is not an expression"
                            + (column < 0 ? "" : " at character " + (column + 1))
                            + ": "
                            + issue.getMessage()
                                    .replaceFirst("(?s) expecting .*", "")
                                    .replace("'<EOF>'", "at the end")
                            + ". Comparisons are ==, != and in; logic is &&, || and !; an unusual name is record['Unit price']");
        }
    }

    /** The name that {@code price}, {@code record.price} or {@code record['price']} stands for. */
    static @Nullable String nameOf(CelExpr expr) {
        if (expr.getKind() == Kind.IDENT) {
            return expr.ident().name();
        }
        if (expr.getKind() == Kind.SELECT && isRecord(expr.select().operand())) {
            return expr.select().field();
        }
        boolean indexesRecord = expr.getKind() == Kind.CALL
                && expr.call().function().equals(Operators.INDEX)
                && isRecord(expr.call().args().get(0));
        return indexesRecord ? textOf(expr.call().args().get(1)) : null;
    }

    static @Nullable String textOf(CelExpr expr) {
        return expr.getKind() == Kind.CONSTANT && expr.constant().getKind() == CelConstant.Kind.STRING_VALUE
                ? expr.constant().stringValue()
                : null;
    }

    /** The operands, with a method's receiver first and a map's keys and values in turn. */
    static List<CelExpr> partsOf(CelExpr expr) {
        return switch (expr.getKind()) {
            case CALL ->
                Stream.concat(expr.call().target().stream(), expr.call().args().stream())
                        .toList();
            case SELECT -> List.of(expr.select().operand());
            case LIST -> expr.list().elements();
            case MAP ->
                expr.map().entries().stream()
                        .flatMap(entry -> Stream.of(entry.key(), entry.value()))
                        .toList();
            default -> List.of();
        };
    }

    static Stream<String> namesIn(CelExpr expr) {
        String name = nameOf(expr);
        return name == null ? partsOf(expr).stream().flatMap(Syntax::namesIn) : Stream.of(name);
    }

    /** The digits as they were typed; the parser keeps only the nearest double. */
    BigDecimal decimalOf(CelExpr literal) {
        int position = requireNonNull(tree.getSource().getPositionsMap().get(literal.id()));
        Matcher digits = NUMBER.matcher(text);
        if (!digits.find(text.offsetByCodePoints(0, position))) {
            throw new IllegalStateException("No number at " + position + " of " + text);
        }
        BigDecimal number = Values.bounded(new BigDecimal(digits.group()));
        return literal.constant().doubleValue() < 0 ? number.negate() : number;
    }

    private static boolean isRecord(CelExpr expr) {
        return expr.getKind() == Kind.IDENT && expr.ident().name().equals(RECORD);
    }
}
