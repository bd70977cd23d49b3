package io.crossdock.records.inference;

import io.crossdock.records.Content;
import io.crossdock.records.Kind;
import io.crossdock.records.Limits;
import io.crossdock.records.Node;
import io.crossdock.records.values.ColumnReader;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** What was seen at one path of a nested sample. */
final class Outline {
    final String name;
    final Map<String, Outline> members = new LinkedHashMap<>();
    final ColumnGuess values;
    long count;
    boolean repeats;
    private long lastHolder = -1;

    private Outline(String name, ColumnGuess.Place place) {
        this.name = name;
        this.values = new ColumnGuess(name, place, ColumnReader.Fallback.DECIMAL_POINT);
    }

    /** The outline of the top-level values, which for XML is that of a holder of the root element. */
    static Outline of(Content.Tree tree) throws IOException {
        Outline top = new Outline("", ColumnGuess.Place.LATER);
        top.repeats = tree.layout() == Content.Tree.Layout.SEQUENCE;
        top.visitMembers(tree, new HashSet<>());
        return top;
    }

    private void visitMembers(Content.Tree tree, Set<Outline> all) throws IOException {
        while (tree.next()) {
            (tree.name().isEmpty() ? this : member(tree.name(), all)).visit(tree, all);
        }
    }

    private void visit(Content.Tree tree, Set<Outline> all) throws IOException {
        if (tree.kind() == Kind.LIST || tree.kind() == Kind.OBJECT) {
            repeats |= tree.kind() == Kind.LIST;
            count += tree.kind() == Kind.LIST ? 0 : 1;
            tree.enter();
            visitMembers(tree, all);
        } else {
            see(tree.read(), all);
        }
    }

    private void see(Node leaf, Set<Outline> all) {
        count++;
        values.see(leaf.text(), leaf.kind());
        leaf.members().forEach(attribute -> member(attribute.name(), all).see(attribute, all));
    }

    private Outline member(String memberName, Set<Outline> all) {
        Outline member = members.get(memberName);
        if (member == null) {
            member = new Outline(memberName, members.isEmpty() ? ColumnGuess.Place.FIRST : ColumnGuess.Place.LATER);
            members.put(memberName, member);
            all.add(member);
            Limits.COLUMNS.check(all.size());
        }
        member.repeats |= member.lastHolder == count;
        member.lastHolder = count;
        return member;
    }
}
