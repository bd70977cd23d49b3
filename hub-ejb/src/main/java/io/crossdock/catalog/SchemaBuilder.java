package io.crossdock.catalog;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.catalog.TopicSpec.FieldSpec;
import io.crossdock.catalog.TopicSpec.TableSpec;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the next version of a topic's schema from its definition. Fields keep their ids, also through a rename. */
final class SchemaBuilder {
    private static final int MAX_TABLES = 50;
    private static final int MAX_FIELDS = 2_000;
    private static final int MAX_NAME_LENGTH = 200;

    private final @Nullable Schema old;
    private final @Nullable TopicSpec oldSpec;
    private final int version;
    private final Problems problems;
    private final Map<String, Table> built = new LinkedHashMap<>();

    SchemaBuilder(@Nullable Schema old, @Nullable TopicSpec oldSpec, Problems problems) {
        this.old = old;
        this.oldSpec = oldSpec;
        this.version = old == null ? 1 : old.version() + 1;
        this.problems = problems.at("tables");
    }

    Schema build(TopicSpec topic) {
        Map<String, TableSpec> left = new LinkedHashMap<>(topic.tables());
        if (left.isEmpty() || left.size() > MAX_TABLES) {
            problems.add("a topic has from 1 to " + MAX_TABLES + " tables");
            left.clear();
        }
        boolean progress = true;
        while (progress) {
            progress = left.entrySet().removeIf(table -> addIfParentIsBuilt(table.getKey(), table.getValue()));
        }
        left.forEach((name, table) -> problems.at(name)
                .at("parent")
                .add("'" + table.parent() + "' is not a table of this topic, or descends from this one"));
        return new Schema(version, topic.type(), List.copyOf(built.values()));
    }

    private boolean addIfParentIsBuilt(String name, TableSpec spec) {
        Table parent = built.get(spec.parent());
        if (spec.parent() != null && parent == null) {
            return false;
        }
        Problems here = problems.at(name);
        if (!Names.isValid(name)) {
            here.add(Names.RULE);
        }
        Map<String, FieldSpec> fields = new LinkedHashMap<>(spec.fields());
        List<String> link = parent == null ? List.of() : link(parent, spec, fields, here);
        if (parent == null && spec.parentKey() != null) {
            here.at("parentKey").add("needs a parent");
        }
        checkNames(fields.keySet(), here.at("fields"));
        List<String> names = List.copyOf(fields.keySet());
        List<String> key = spec.key().isEmpty()
                ? List.of()
                : Stream.concat(link.stream(), spec.key().stream()).distinct().toList();
        built.put(
                name,
                new Table(
                        name,
                        identified(name, fields, here.at("fields")),
                        indexes(key, names, fields, here.at("key")),
                        parent == null
                                ? null
                                : new Table.Parent(
                                        parent.name(),
                                        link.stream().map(names::indexOf).toList())));
        return true;
    }

    /** Names the fields that hold the parent's key, and adds those that the child does not declare. */
    private static List<String> link(Table parent, TableSpec child, Map<String, FieldSpec> fields, Problems problems) {
        List<Field> parentKey = parent.key().stream().map(parent.fields()::get).toList();
        List<String> link = requireNonNullElse(
                child.parentKey(), parentKey.stream().map(Field::name).toList());
        if (parentKey.isEmpty() || Set.copyOf(link).size() != parentKey.size() || link.size() != parentKey.size()) {
            problems.at("parent")
                    .add("'" + parent.name() + "' needs a key, and parentKey one field for each of its parts");
            return List.of();
        }
        if (child.parentKey() == null && !child.key().isEmpty() && link.containsAll(child.key())) {
            problems.at("key")
                    .add("has the same name as the parent's key; name the fields that hold the parent's in parentKey");
        }
        for (int i = 0; i < link.size(); i++) {
            FieldType type = parentKey.get(i).type();
            if (fields.computeIfAbsent(link.get(i), any -> new FieldSpec(type, false, null))
                            .type()
                    != type) {
                problems.at("fields").at(link.get(i)).add("holds the parent's key, so it must be " + type);
            }
        }
        return link;
    }

    private static void checkNames(Set<String> names, Problems problems) {
        if (names.isEmpty() || names.size() > MAX_FIELDS) {
            problems.add("a table has from 1 to " + MAX_FIELDS + " fields");
        }
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : names) {
            if (name.isEmpty()
                    || !name.equals(name.strip())
                    || name.length() > MAX_NAME_LENGTH
                    || name.chars().anyMatch(Character::isISOControl)) {
                problems.at(name)
                        .add("a field's name has 1 to " + MAX_NAME_LENGTH
                                + " printable characters, and no space around them");
            } else if (!seen.add(name)) {
                problems.at(name).add("differs from another field only in letter case");
            }
        }
    }

    private static List<Integer> indexes(
            List<String> key, List<String> names, Map<String, FieldSpec> fields, Problems problems) {
        for (String name : key) {
            FieldSpec field = fields.get(name);
            if (field == null) {
                problems.add("'" + name + "' is not a field of this table");
            } else if (field.optional() || field.type() == FieldType.JSON) {
                problems.add("'" + name + "' cannot be part of a key, being optional or json");
            }
        }
        return key.stream().map(names::indexOf).filter(index -> index >= 0).toList();
    }

    private List<Field> identified(String table, Map<String, FieldSpec> fields, Problems problems) {
        Map<String, Integer> free = new HashMap<>();
        Optional.ofNullable(old)
                .flatMap(schema -> schema.find(table))
                .ifPresent(before -> before.fields().forEach(field -> free.put(field.name(), field.id())));
        Set<String> oldNames = Set.copyOf(free.keySet());
        Map<String, Integer> ids = new HashMap<>();
        fields.forEach((name, field) -> {
            String from = field.renamedFrom();
            if (from != null && oldNames.contains(from) && !from.equals(earlierRename(table, name))) {
                Integer id = free.remove(from);
                if (id == null || oldNames.contains(name)) {
                    problems.at(name)
                            .at("renamedFrom")
                            .add("one of the two names is taken; rename one field at a time");
                } else {
                    ids.put(name, id);
                }
            }
        });
        List<Field> identified = new ArrayList<>();
        fields.forEach((name, field) -> {
            // An id from the version number cannot be that of a field removed earlier.
            int fresh = version * MAX_FIELDS + identified.size();
            identified.add(new Field(
                    ids.getOrDefault(name, free.getOrDefault(name, fresh)), name, field.type(), field.optional()));
        });
        return identified;
    }

    /** A rename that stays in the definition is carried out only once. */
    private @Nullable String earlierRename(String table, String field) {
        return Optional.ofNullable(oldSpec)
                .map(topic -> topic.tables().get(table))
                .map(spec -> spec.fields().get(field))
                .map(FieldSpec::renamedFrom)
                .orElse(null);
    }
}
