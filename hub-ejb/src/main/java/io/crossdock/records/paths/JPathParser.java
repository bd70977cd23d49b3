package io.crossdock.records.paths;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import io.crossdock.platform.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a {@link JPath}. */
final class JPathParser {
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");
    private static final Pattern NAME = Pattern.compile("[^/\\[\\]=!<>'\"]+");
    private static final Pattern LITERAL = Pattern.compile("[^\\[\\]='\"]+");
    private static final Pattern INDEX = Pattern.compile("(-?\\d+)\\s*]");

    private final String text;
    private int at;

    private JPathParser(String text) {
        this.text = text;
    }

    static JPath parse(String text) {
        return new JPathParser(text).path();
    }

    private JPath path() {
        boolean absolute = take("/");
        List<JPath.Step> steps = new ArrayList<>();
        if (!atEnd()) {
            do {
                if (!sees("[")) {
                    member(steps);
                }
                while (take("[")) {
                    steps.add(selector());
                }
            } while (take("/"));
        }
        if (!atEnd()) {
            throw expected("'/' or '['");
        }
        return new JPath(absolute, List.copyOf(steps));
    }

    private void member(List<JPath.Step> steps) {
        boolean quoted = sees("'") || sees("\"");
        String name = word(NAME, "a name");
        if (!quoted && name.equals("..")) {
            throw Refusal.invalid("'" + text + "' is not a JPath: a path cannot go up");
        }
        if (quoted || !name.equals(".")) {
            steps.add(new JPath.Member(name));
        }
    }

    private JPath.Step selector() {
        if (take("]")) {
            return new JPath.Each();
        }
        Matcher index = next(INDEX);
        if (index.lookingAt()) {
            Integer position = Ints.tryParse(index.group(1));
            if (position == null || position < 1) {
                throw expected("an index from 1");
            }
            at = index.end();
            return new JPath.Index(position);
        }
        List<JPath.Step> subject = new ArrayList<>();
        do {
            member(subject);
        } while (take("/"));
        boolean negated = take("!=");
        if (!negated && !take("=")) {
            throw expected("'=' or '!='");
        }
        JPath.Equal test = new JPath.Equal(new JPath(false, List.copyOf(subject)), word(LITERAL, "a value"));
        if (!take("]")) {
            throw expected("']'");
        }
        return negated ? new JPath.Unequal(test) : test;
    }

    private String word(Pattern bare, String what) {
        Matcher quoted = next(QUOTED);
        if (quoted.lookingAt()) {
            at = quoted.end();
            return requireNonNullElse(quoted.group(1), quoted.group(2));
        }
        Matcher plain = next(bare);
        if (!plain.lookingAt()) {
            throw expected(what);
        }
        at = plain.end();
        return plain.group().strip();
    }

    private Matcher next(Pattern pattern) {
        skipSpace();
        return pattern.matcher(text).region(at, text.length());
    }

    private boolean take(String token) {
        boolean seen = sees(token);
        at += seen ? token.length() : 0;
        return seen;
    }

    private boolean sees(String token) {
        skipSpace();
        return text.startsWith(token, at);
    }

    private boolean atEnd() {
        skipSpace();
        return at == text.length();
    }

    private void skipSpace() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private Refusal expected(String what) {
        return Refusal.invalid("'" + text + "' is not a JPath: expected " + what + " at character " + (at + 1));
    }
}
