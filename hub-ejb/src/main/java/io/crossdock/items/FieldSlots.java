package io.crossdock.items;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives the fields of a new definition their places among the stored values. */
final class FieldSlots {
    private FieldSlots() {}

    /** An identifier keeps its column, and a field its slot unless the values in its history no longer fit its type. */
    static List<ItemField> assign(Map<String, ItemTableSpec.FieldSpec> specs, List<ItemField> former) {
        Map<String, ItemField> known = former.stream().collect(Collectors.toMap(ItemField::key, field -> field));
        Set<Integer> taken = new HashSet<>();
        specs.forEach((key, spec) -> taken.add(keptColumn(known.get(key), spec)));
        int nextSlot = former.stream().mapToInt(ItemField::slot).max().orElse(-1) + 1;
        boolean hasFirst = false;
        List<ItemField> fields = new ArrayList<>();
        for (Map.Entry<String, ItemTableSpec.FieldSpec> entry : specs.entrySet()) {
            ItemTableSpec.FieldSpec spec = entry.getValue();
            ItemField old = known.get(entry.getKey());
            int column = 0;
            if (spec.type() == ItemType.IDENTIFIER) {
                column = hasFirst ? keptColumn(old, spec) : 1;
                if (hasFirst && column == 0) {
                    column = IntStream.iterate(2, next -> next + 1)
                            .filter(taken::add)
                            .findFirst()
                            .orElseThrow();
                } else if (!hasFirst) {
                    taken.remove(keptColumn(old, spec));
                }
                hasFirst = true;
            }
            fields.add(new ItemField(
                    old != null && old.type().widensTo(spec.type()) ? old.slot() : nextSlot++,
                    entry.getKey(),
                    spec.type(),
                    column,
                    column == 1 || spec.unique(),
                    spec.archived(),
                    spec.options()));
        }
        return fields;
    }

    /** 0 unless it stays one of the further identifiers. */
    private static int keptColumn(@Nullable ItemField old, ItemTableSpec.FieldSpec spec) {
        return old != null && old.column() > 1 && spec.type() == ItemType.IDENTIFIER ? old.column() : 0;
    }
}
