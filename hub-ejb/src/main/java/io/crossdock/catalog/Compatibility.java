package io.crossdock.catalog;

import static java.util.Objects.requireNonNull;

import io.crossdock.platform.Problems;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Table;
import java.util.List;

/** Lists what a new version of a topic would break in data that is stored under the old one. */
public final class Compatibility {
    private Compatibility() {}

    public static void check(Topic before, Topic after, Problems problems) {
        if (before.schema().type() != after.schema().type()) {
            problems.at("type").add("cannot change, since stored publications would change their meaning");
        }
        for (Table old : before.schema().tables()) {
            Problems here = problems.at("tables").at(old.name());
            after.schema()
                    .find(old.name())
                    .ifPresentOrElse(
                            table -> check(
                                    old,
                                    table,
                                    requireNonNull(after.spec().tables().get(old.name()))
                                            .removedFields(),
                                    here),
                            () -> here.add("cannot be removed or renamed, since its stored records would be lost"));
        }
    }

    private static void check(Table old, Table table, List<String> removedOnPurpose, Problems problems) {
        if (!ids(old, old.key()).equals(ids(table, table.key()))) {
            problems.at("key").add("cannot change, since stored records are known by it");
        }
        if (!parentOf(old).equals(parentOf(table))) {
            problems.at("parent").add("cannot change, since stored records are linked by it");
        }
        for (Field was : old.fields()) {
            Problems here = problems.at("fields").at(was.name());
            Field now = table.fields().stream()
                    .filter(field -> field.id() == was.id())
                    .findFirst()
                    .orElse(null);
            if (now == null) {
                if (!removedOnPurpose.contains(was.name())) {
                    here.add(
                            "would be lost to subscribers; give its successor renamedFrom, or list it in removedFields");
                }
            } else if (!was.type().widensTo(now.type())) {
                here.add("cannot go from " + was.type() + " to " + now.type() + ", since stored values may not fit");
            } else if (was.type() == FieldType.DECIMAL
                    && now.type() != was.type()
                    && ids(old, old.key()).contains(was.id())) {
                here.add("is a decimal key; as text, 1.5 and 1.50 would become two records");
            }
        }
    }

    private static String parentOf(Table table) {
        return table.parent() == null
                ? ""
                : table.parent().table() + ids(table, table.parent().link());
    }

    private static List<Integer> ids(Table table, List<Integer> indexes) {
        return indexes.stream().map(index -> table.fields().get(index).id()).toList();
    }
}
