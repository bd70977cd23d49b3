package io.crossdock.plans;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import io.crossdock.connectors.RemovedItem;
import io.crossdock.platform.Problems;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.values.BadValue;
import io.crossdock.records.values.ColumnReader;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The values that disable a counterpart and enable it again, by the index of their target field. */
record Switches(Map<Integer, Optional<String>> off, Map<Integer, Optional<String>> on) {
    /** Adds a column for each field that the plan does not map. */
    static Switches of(RemovedItem removal, List<Mapper.Column> columns, Problems problems) {
        Switches switches = new Switches(new HashMap<>(), new HashMap<>());
        if (removal.action() == RemovedItem.Action.DISABLE && removal.disable().isEmpty()) {
            problems.at("disable").add("needs at least one field");
        }
        removal.enable().keySet().stream()
                .filter(name -> !removal.disable().containsKey(name))
                .forEach(name -> problems.at("enable").at(name).add("is not one of the disabling fields"));
        removal.disable().forEach((name, off) -> {
            JsonNode on = removal.enable()
                    .getOrDefault(name, off.isBoolean() ? BooleanNode.valueOf(!off.booleanValue()) : null);
            int index = columns.stream().map(Mapper.Column::name).toList().indexOf(name);
            if (index < 0) {
                index = columns.size();
                columns.add(new Mapper.Column(name, typeOf(off.isNull() && on != null ? on : off), -1, null));
                if (on == null) {
                    problems.at("enable")
                            .at(name)
                            .add(
                                    "is required: the plan does not map this field, so a record that returns would stay disabled");
                }
            }
            FieldType type = columns.get(index).type();
            switches.off.put(index, valueOf(off, type, problems.at("disable").at(name)));
            if (on != null) {
                switches.on.put(index, valueOf(on, type, problems.at("enable").at(name)));
            }
        });
        return switches;
    }

    /** What the record says itself wins. */
    Row enabled(Row mapped) {
        return with(on, new Row(new String[mapped.size()], allAbsent(mapped.size()), mapped.line()))
                .mergedWith(mapped);
    }

    Row disabled(Row identity) {
        return with(off, identity);
    }

    static BitSet allAbsent(int size) {
        BitSet absent = new BitSet();
        absent.set(0, size);
        return absent;
    }

    private static Row with(Map<Integer, Optional<String>> settings, Row row) {
        @Nullable String[] values = new String[row.size()];
        BitSet absent = allAbsent(values.length);
        settings.forEach((index, value) -> {
            values[index] = value.orElse(null);
            absent.clear(index);
        });
        return row.mergedWith(new Row(values, absent, row.line()));
    }

    private static FieldType typeOf(JsonNode value) {
        if (value.isNumber()) {
            return value.isIntegralNumber() ? FieldType.INTEGER : FieldType.DECIMAL;
        }
        return value.isBoolean() ? FieldType.BOOLEAN : value.isContainerNode() ? FieldType.JSON : FieldType.TEXT;
    }

    private static Optional<String> valueOf(JsonNode value, FieldType type, Problems problems) {
        try {
            return value.isNull()
                    ? Optional.empty()
                    : Optional.ofNullable(
                            ColumnReader.canonical(type, type == FieldType.JSON ? value.toString() : value.asText()));
        } catch (BadValue e) {
            problems.add(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }
}
