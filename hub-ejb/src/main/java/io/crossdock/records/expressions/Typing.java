package io.crossdock.records.expressions;

import dev.cel.checker.CelCheckerBuilder;
import dev.cel.checker.CelStandardDeclarations;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.CelSource;
import dev.cel.common.CelValidationException;
import dev.cel.common.CelVarDecl;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.types.CelType;
import dev.cel.compiler.CelCompilerFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Has CEL check a tree in which every field and literal is an identifier of its type. */
final class Typing {
    private static final Pattern MISMATCH =
            Pattern.compile("found no matching overload for '(.*?)' applied to '\\((.*?)\\)'");

    private final CelCheckerBuilder checker =
            CelCompilerFactory.standardCelCheckerBuilder().setStandardDeclarations(CelStandardDeclarations.EMPTY);
    private final Set<String> declared = new HashSet<>();
    private long lastId;

    long nextId() {
        return ++lastId;
    }

    CelExpr value(Type type) {
        if (declared.add(type.name())) {
            checker.addVarDeclarations(CelVarDecl.newVarDeclaration(type.name(), type.cel));
        }
        return CelExpr.ofIdent(nextId(), type.name());
    }

    CelExpr call(String written, Library.Entry function, List<CelExpr> arguments) {
        // The checker keeps this name for a macro.
        String name = written.equals("has") ? "_has" : written;
        if (declared.add(name + "()")) {
            List<CelOverloadDecl> overloads = function.signatures().stream()
                    .map(signature -> CelOverloadDecl.newGlobalOverload(
                            name + signature.parameters(),
                            signature.result().cel,
                            signature.parameters().stream()
                                    .map(type -> type.cel)
                                    .toList()))
                    .toList();
            checker.addFunctionDeclarations(CelFunctionDecl.newFunctionDeclaration(name, overloads));
        }
        return CelExpr.newBuilder()
                .setId(nextId())
                .setCall(CelExpr.CelCall.newBuilder()
                        .setFunction(name)
                        .addArgs(arguments)
                        .build())
                .build();
    }

    CelType check(CelExpr root) {
        try {
            return checker.build()
                    .check(CelAbstractSyntaxTree.newParsedAst(
                            root, CelSource.newBuilder().build()))
                    .getAst()
                    .getResultType();
        } catch (CelValidationException e) {
            throw new ExpressionFailure(inPlainWords(e.getErrors().get(0).getMessage()));
        }
    }

    private static String inPlainWords(String message) {
        Matcher mismatch = MISMATCH.matcher(message);
        if (!mismatch.find()) {
            return typeNames(message);
        }
        String operation = mismatch.group(1).replaceAll("^_|_$|@", "").replace("_", " ");
        return "'" + operation + "' does not take (" + typeNames(mismatch.group(2)) + ")";
    }

    private static String typeNames(String cel) {
        return cel.replace("string", "text")
                .replace("bool", "boolean")
                .replace("instant", "timestamp")
                .replace("span", "duration")
                .replace("dyn", "json")
                .replaceAll("%?\\b[AB]\\d*\\b|_var\\d+", "null");
    }
}
