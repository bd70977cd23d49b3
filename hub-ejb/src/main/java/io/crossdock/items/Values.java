package io.crossdock.items;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.platform.Json;
import io.crossdock.publishing.store.Bytes;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Texts by their fields' slots. In an item, a field has a value or is null. In a change, null leaves the field alone and
 * the empty text clears it.
 */
public final class Values {
    public static final Values NONE = new Values(new String[0]);

    private final @Nullable String[] slots;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Values(@Nullable String[] slots) {
        this.slots = slots;
    }

    /** Asks for the text of each of these fields. */
    public static Values of(List<ItemField> fields, Function<ItemField, @Nullable String> text) {
        int size = 0;
        for (ItemField field : fields) {
            size = Math.max(size, field.slot() + 1);
        }
        @Nullable String[] slots = new String[size];
        for (ItemField field : fields) {
            slots[field.slot()] = text.apply(field);
        }
        return new Values(slots);
    }

    public static Values readFrom(Bytes bytes) {
        int size = bytes.readInt();
        if (size == 0) {
            return NONE;
        }
        @Nullable String[] slots = new String[size];
        for (int slot = 0; slot < size; slot++) {
            slots[slot] = bytes.readValue();
        }
        return new Values(slots);
    }

    public void writeTo(Bytes bytes) {
        bytes.writeNumber(slots.length);
        for (String value : slots) {
            bytes.writeValue(value);
        }
    }

    public @Nullable String get(ItemField field) {
        return at(field.slot());
    }

    /** The empty text if there is none. */
    public String text(ItemField field) {
        return requireNonNullElse(get(field), "");
    }

    public boolean has(ItemField field) {
        return get(field) != null;
    }

    public boolean isEmpty() {
        for (String slot : slots) {
            if (slot != null) {
                return false;
            }
        }
        return true;
    }

    public Values changedBy(Values change) {
        @Nullable String[] changed = Arrays.copyOf(slots, Math.max(slots.length, change.slots.length));
        for (int slot = 0; slot < change.slots.length; slot++) {
            String value = change.slots[slot];
            if (value != null) {
                changed[slot] = value.isEmpty() ? null : value;
            }
        }
        return new Values(changed);
    }

    /** The part of a change that makes a difference to these values. */
    public Values differences(List<ItemField> fields, Values change) {
        return of(
                fields,
                field -> change.has(field) && !field.agree(text(field), change.text(field)) ? change.get(field) : null);
    }

    /** The change that would take this one back. */
    public Values undoing(Values change) {
        @Nullable String[] former = new String[change.slots.length];
        for (int slot = 0; slot < former.length; slot++) {
            former[slot] = change.slots[slot] == null ? null : requireNonNullElse(at(slot), "");
        }
        return new Values(former);
    }

    public ObjectNode toJson(List<ItemField> fields) {
        ObjectNode json = Json.MAPPER.createObjectNode();
        fields.forEach(field -> json.set(field.key(), field.toJson(get(field))));
        return json;
    }

    /** In characters. */
    public int length() {
        int characters = 0;
        for (String value : slots) {
            characters += value == null ? 0 : value.length();
        }
        return characters;
    }

    @JsonValue
    @Nullable
    String[] slots() {
        return slots;
    }

    private @Nullable String at(int slot) {
        return slot < slots.length ? slots[slot] : null;
    }
}
