package io.crossdock.web.console.setup;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Words;
import io.crossdock.web.console.controls.Control;
import io.crossdock.web.console.controls.Sheet;
import io.crossdock.web.console.controls.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A definition in its form. */
public final class Draft {
    /** The form's last field. A server stops reading after some thousands, and what is missing must not count as deleted. */
    private static final String END = "complete";

    private final Control control;
    private final JsonNode original;
    private final Sheet sheet;
    private final List<String> otherErrors = new ArrayList<>();

    private Draft(Control control, JsonNode original, JsonNode definitions) {
        this.control = control;
        this.original = original;
        this.sheet = new Sheet(definitions);
    }

    static Draft showing(Control control, JsonNode value, JsonNode definitions) {
        Draft draft = new Draft(control, value, definitions);
        control.fill(value, draft.root());
        return draft;
    }

    /** As it was sent, after the press of any button that adds, moves or removes a row. */
    static Draft sent(Control control, JsonNode original, JsonNode definitions, Form form) {
        if (!form.isChecked(END)) {
            throw Refusal.tooLarge(
                    "This is too large for a form, and nothing was changed. Export it, edit the file and import that");
        }
        Draft draft = new Draft(control, original, definitions);
        draft.sheet.enter(form);
        control.press(draft.root(), form.value("do"));
        return draft;
    }

    public Control control() {
        return control;
    }

    public Spot root() {
        return sheet.root();
    }

    /** Those that belong to no field. */
    public List<String> otherErrors() {
        return Stream.concat(Optional.ofNullable(root().error()).stream(), otherErrors.stream())
                .toList();
    }

    public boolean hasErrors() {
        return sheet.errorCount() > 0 || !otherErrors.isEmpty();
    }

    /** @param path where the definition stands in the document that the hub will be given */
    JsonNode read(String path) {
        JsonNode value = control.read(original, root(), path);
        return value.isMissingNode() ? control.blank() : value;
    }

    /** @param prefix goes before the paths of the refusal's problems */
    void reject(Refusal refusal, String prefix) {
        if (refusal.details() instanceof Problems.Details details) {
            details.problems()
                    .forEach(problem -> reject(new Problems.Problem(prefix + problem.path(), problem.message())));
        } else {
            otherErrors.add(Words.sentence(refusal.getMessage()));
        }
    }

    void reject(Problems.Problem problem) {
        if (problem.path().isEmpty() || !sheet.place(problem)) {
            otherErrors.add(
                    problem.path().isEmpty()
                            ? Words.sentence(problem.message())
                            : problem.path() + ": " + problem.message());
        }
    }
}
