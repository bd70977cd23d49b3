package io.crossdock.records.paths;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** A slash-separated path into JSON, such as {@code orders[state!=open]/lines[1]/id}. */
record JPath(boolean isAbsolute, List<Step> steps) implements Path<JsonNode> {
    /** Every step takes a single value for a list of one, so a reply of one record reads as one of many. */
    sealed interface Step {
        void apply(JsonNode from, List<JsonNode> found);
    }

    record Member(String name) implements Step {
        @Override
        public void apply(JsonNode from, List<JsonNode> found) {
            for (JsonNode item : items(from)) {
                JsonNode member = item.get(name);
                if (member != null) {
                    found.add(member);
                }
            }
        }
    }

    record Each() implements Step {
        @Override
        public void apply(JsonNode from, List<JsonNode> found) {
            found.addAll(items(from));
        }
    }

    /** @param position counted from 1 */
    record Index(int position) implements Step {
        @Override
        public void apply(JsonNode from, List<JsonNode> found) {
            items(from).stream().skip(position - 1L).limit(1).forEach(found::add);
        }
    }

    record Equal(JPath subject, String literal) implements Step {
        @Override
        public void apply(JsonNode from, List<JsonNode> found) {
            items(from).stream().filter(this::holdsFor).forEach(found::add);
        }

        boolean holdsFor(JsonNode item) {
            return subject.select(item).stream().anyMatch(value -> Scalars.matches(value, literal));
        }
    }

    record Unequal(Equal opposite) implements Step {
        @Override
        public void apply(JsonNode from, List<JsonNode> found) {
            items(from).stream().filter(item -> !opposite.holdsFor(item)).forEach(found::add);
        }
    }

    @Override
    public List<JsonNode> select(JsonNode from) {
        List<JsonNode> reached = List.of(from);
        for (Step step : steps) {
            List<JsonNode> found = new ArrayList<>(reached.size());
            for (JsonNode node : reached) {
                step.apply(node, found);
            }
            reached = found;
        }
        return reached;
    }

    static List<JsonNode> items(JsonNode node) {
        if (node.isArray()) {
            return node.valueStream().toList();
        }
        return node.isNull() || node.isMissingNode() ? List.of() : List.of(node);
    }
}
