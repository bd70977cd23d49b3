package io.crossdock.records.reading;

import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.Kind;
import io.crossdock.records.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Streams the records at stated paths. A path passes through lists as if they were not there. */
final class PathWalk {
    private static final int MOST_NAMES_SHOWN = 10;

    private static final class Step {
        final Map<String, Step> next = new HashMap<>();
        final Set<String> others = new LinkedHashSet<>();

        @Nullable
        Outlet outlet;

        boolean visited;

        @Nullable
        Step to(String name) {
            Step step = next.get(Spellings.plainStep(name));
            if (step == null && others.size() < MOST_NAMES_SHOWN && !name.startsWith("@")) {
                others.add(name);
            }
            return step;
        }
    }

    private record Goal(String path, List<Step> way, Outlet outlet) {}

    private final Content.Tree tree;
    private final Step start = new Step();
    private final List<Goal> goals = new ArrayList<>();

    PathWalk(Content.Tree tree) {
        this.tree = tree;
    }

    void add(List<String> plainSteps, String path, Outlet outlet) {
        List<Step> way = new ArrayList<>();
        Step step = start;
        for (String name : plainSteps) {
            way.add(step);
            step = step.next.computeIfAbsent(name, any -> new Step());
        }
        step.outlet = outlet;
        goals.add(new Goal(path, way, outlet));
    }

    void run() throws IOException {
        start.visited = true;
        visitMembers(start);
        boolean anyReached = goals.stream().anyMatch(goal -> goal.outlet().isReached());
        for (Goal goal : goals) {
            if (goal.outlet().isReached()) {
                continue;
            }
            Step last = goal.way().stream()
                    .filter(step -> step.visited)
                    .reduce((outer, inner) -> inner)
                    .orElse(start);
            // XML has no empty list. A holder without records is one, unless all that it holds is something else.
            boolean isEmptyHolder = tree.layout() == Content.Tree.Layout.ELEMENTS
                    && goal.way().size() > 1
                    && goal.way().indexOf(last) == goal.way().size() - 1
                    && (anyReached || last.others.isEmpty());
            if (!isEmptyHolder) {
                throw BadData.ofFile("The file has nothing at the path '" + goal.path() + "'"
                        + (last.others.isEmpty()
                                ? ""
                                : "; where the path ends, it has " + Spellings.quoted(last.others)));
            }
            goal.outlet().reach();
        }
    }

    private void visitMembers(Step step) throws IOException {
        while (tree.next()) {
            Step next = tree.name().isEmpty() ? step : step.to(tree.name());
            if (next == null) {
                tree.skip();
            } else {
                visit(next);
            }
        }
    }

    private void visit(Step step) throws IOException {
        step.visited = true;
        if (tree.kind() == Kind.LIST) {
            reach(step);
        }
        if (step.outlet != null && tree.kind() == Kind.OBJECT && step.next.isEmpty()) {
            step.outlet.accept(tree);
        } else if (step.outlet != null && tree.kind() != Kind.LIST) {
            Node record = tree.read();
            // A null where a list belongs is no list, not even an empty one.
            if (record.kind() != Kind.LITERAL || record.text() != null || step.outlet.isReached()) {
                deliver(record, step);
            }
        } else if (tree.canEnter()) {
            tree.enter();
            visitMembers(step);
        } else {
            tree.skip();
        }
    }

    private static void reach(Step step) {
        if (step.outlet != null) {
            step.outlet.reach();
        }
    }

    /** Other paths may lead on into a record. */
    private static void deliver(Node node, Step step) throws IOException {
        step.visited = true;
        if (step.outlet != null) {
            step.outlet.accept(node);
        }
        for (Node member : step.next.isEmpty() ? List.<Node>of() : node.members()) {
            Step next = step.to(member.name());
            if (next != null) {
                reach(next);
                for (Node item : member.items()) {
                    deliver(item, next);
                }
            }
        }
    }
}
