package io.crossdock.records.inference;

import io.crossdock.records.Content;
import io.crossdock.records.RecordSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Learns tables from JSON or XML: what repeats nearest the top is a table, and what repeats inside it a child. */
final class TreeSample {
    private record Place(List<String> path, Outline outline) {
        Stream<Place> members() {
            return outline.members.values().stream()
                    .map(member -> new Place(
                            Stream.concat(path.stream(), Stream.of(member.name)).toList(), member));
        }

        String below(Place holder) {
            return String.join("/", path.subList(holder.path.size(), path.size()))
                    .replace("@", "");
        }
    }

    private final Inference inference;
    private final boolean xml;

    private TreeSample(Inference inference, Content.Tree.Layout layout) {
        this.inference = inference;
        this.xml = layout == Content.Tree.Layout.ELEMENTS;
    }

    static void read(Content.Tree tree, @Nullable String table, Inference inference) throws IOException {
        List<Place> roots = recordsIn(new Place(List.of(), Outline.of(tree)));
        for (Place root : roots) {
            new TreeSample(inference, tree.layout())
                    .addTable(root, table != null && roots.size() == 1 ? table : root.outline().name, null);
        }
    }

    private static List<Place> recordsIn(Place top) {
        for (List<Place> level = List.of(top);
                !level.isEmpty();
                level = level.stream().flatMap(Place::members).toList()) {
            List<Place> repeating = level.stream()
                    .filter(place ->
                            place.outline().repeats && !place.outline().members.isEmpty())
                    .toList();
            if (!repeating.isEmpty()) {
                return repeating;
            }
        }
        Place only = top;
        for (List<Place> inner = elementsOf(only);
                inner.size() == 1 && !inner.get(0).outline().members.isEmpty();
                inner = elementsOf(only)) {
            only = inner.get(0);
        }
        return List.of(only);
    }

    private static List<Place> elementsOf(Place place) {
        return place.members()
                .filter(member -> !member.outline().name.startsWith("@"))
                .toList();
    }

    private void addTable(Place place, String wantedName, @Nullable String parent) {
        Map<String, ColumnGuess> columns = new LinkedHashMap<>();
        List<Place> repeating = new ArrayList<>();
        if (place.outline().values.hasValues() || place.outline().members.isEmpty()) {
            columns.put("value", place.outline().values);
        }
        place.members().forEach(member -> collect(member, place, columns, repeating));
        boolean keyed = !Inference.keyOf(columns, place.outline().count).isEmpty();
        for (Place list : keyed ? List.<Place>of() : repeating) {
            if (xml) {
                inference.note(
                        String.join("/", list.path()) + " is left out: it repeats, and what holds it has no key");
            } else {
                list.outline().values.seeStructure();
                columns.put(list.below(place), list.outline().values);
            }
        }
        String name = inference.tableName(wantedName);
        boolean byName = place.path().isEmpty();
        inference.addTable(
                RecordSet.at(name, byName ? null : String.join("/", place.path())),
                parent,
                columns,
                place.outline().count);
        for (Place list : keyed ? repeating : List.<Place>of()) {
            addTable(list, list.outline().name, name);
        }
    }

    private static void collect(Place place, Place record, Map<String, ColumnGuess> columns, List<Place> repeating) {
        if (place.outline().repeats) {
            repeating.add(place);
            return;
        }
        if (place.outline().values.hasValues() || place.outline().members.isEmpty()) {
            columns.putIfAbsent(place.below(record), place.outline().values);
        }
        place.members().forEach(member -> collect(member, record, columns, repeating));
    }
}
