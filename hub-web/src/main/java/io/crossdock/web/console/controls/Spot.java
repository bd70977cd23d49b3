package io.crossdock.web.console.controls;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A control's place in a form. Its name is the keys and row ids that lead to it, joined by dots. */
public record Spot(Sheet sheet, String name) {
    public Spot at(String key) {
        return new Spot(sheet, name + "." + key);
    }

    /** The nearest field of this key, beside this one or above it. */
    public Spot near(String key) {
        Spot here = this;
        while (!sheet.typed.containsKey(here.at(key).name) && here.name.contains(".")) {
            here = here.parent();
        }
        return here.at(key);
    }

    public Spot parent() {
        return new Spot(sheet, name.substring(0, name.lastIndexOf('.')));
    }

    /** A field at the top of the form. */
    public Spot top(String key) {
        return sheet.root().at(key);
    }

    public JsonNode definitions(String section) {
        return sheet.definitions.path(section);
    }

    public List<String> texts() {
        return sheet.typed.get(name);
    }

    public String text() {
        return texts().isEmpty() ? "" : texts().get(0);
    }

    public void set(List<String> texts) {
        sheet.enter(name, texts);
    }

    /** For HTML and its selectors. */
    public String id() {
        return name.replace('.', '-');
    }

    public @Nullable String error() {
        return sheet.errors.get(name);
    }

    public void fail(String message) {
        String sentence = message.isEmpty() ? "" : Character.toUpperCase(message.charAt(0)) + message.substring(1);
        sheet.errors.merge(
                name, sentence, (earlier, later) -> earlier.contains(later) ? earlier : earlier + ". " + later);
    }

    public boolean isTouched() {
        return sheet.touched.equals(name);
    }

    /** Whether something here or below is wrong, or was just used. */
    boolean wantsAttention() {
        return Stream.concat(sheet.errors.keySet().stream(), Stream.of(sheet.touched))
                .anyMatch(other -> other.equals(name) || other.startsWith(name + "."));
    }

    public void answersFor(String path) {
        sheet.namesByPath.put(path, name);
    }
}
