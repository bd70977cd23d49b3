package io.crossdock.web.console.items;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.items.BadItem;
import io.crossdock.items.ItemTables;
import io.crossdock.items.Items;
import io.crossdock.platform.Json;
import io.crossdock.web.console.Form;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An item's fields in a form. Only those that were changed are saved, so that another's change to the rest stays. */
public final class ItemForm {
    private ItemForm() {}

    public static String name(ItemTables.FieldView field) {
        return "field:" + field.key();
    }

    /** The hidden field with what the form showed at first. */
    public static String shownName(ItemTables.FieldView field) {
        return "shown:" + field.key();
    }

    /** A value as people read it. */
    public static String text(JsonNode value) {
        return String.join(", ", parts(value));
    }

    /** With those that the item has, though they were withdrawn. */
    public static List<String> options(ItemTables.FieldView field, Form form) {
        return Stream.concat(field.options().stream(), form.values(name(field)).stream())
                .filter(option -> !option.isEmpty())
                .distinct()
                .toList();
    }

    static Form of(ItemTables.TableView table, Items.ItemView item) {
        Form form = new Form().with("partition", item.partition()).with("shown-partition", item.partition());
        for (ItemTables.FieldView field : table.fields()) {
            List<String> parts = parts(item.fields().path(field.key()));
            form.withAll(name(field), parts).with(shownName(field), joined(parts));
        }
        return form;
    }

    static Items.Edit changes(ItemTables.TableView table, Form form) {
        ObjectNode changed = Json.MAPPER.createObjectNode();
        for (ItemTables.FieldView field : table.fields()) {
            String typed = joined(form.values(name(field)));
            if (form.names().contains(shownName(field)) && !typed.equals(joined(form.values(shownName(field))))) {
                changed.put(field.key(), typed);
            }
        }
        return new Items.Edit(
                form.value("partition").equals(form.value("shown-partition")) ? null : form.text("partition"), changed);
    }

    /** Runs a write, and has a bad value refused at the field that the hub names. */
    static <T> T blaming(ItemTables.TableView table, Supplier<T> write) {
        try {
            return write.get();
        } catch (BadItem bad) {
            throw table.fields().stream()
                    .filter(field -> Pattern.compile("^(Field|The field|Another item already has|.* the identifier) "
                                    + Pattern.quote(field.key()) + "(:| |$)")
                            .matcher(bad.getMessage())
                            .find())
                    .max(Comparator.comparingInt(field -> field.key().length()))
                    .map(field ->
                            Form.refusal(name(field), bad.getMessage().replace("Field " + field.key() + ": ", "")))
                    .orElse(bad);
        }
    }

    private static String joined(List<String> parts) {
        return String.join("|", parts).replace("\r\n", "\n");
    }

    private static List<String> parts(JsonNode value) {
        if (value.isNull() || value.isMissingNode()) {
            return List.of();
        }
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(part -> part.isNumber() ? part.decimalValue().toPlainString() : part.asText())
                .toList();
    }
}
