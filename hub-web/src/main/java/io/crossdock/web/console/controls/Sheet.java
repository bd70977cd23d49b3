package io.crossdock.web.console.controls;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.crossdock.platform.Problems;
import io.crossdock.web.console.Form;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One form as it stands: what its fields hold, and what is wrong with them. */
public final class Sheet {
    /** The start of every field's name. */
    private static final String ROOT = "d";

    final ListMultimap<String, String> typed = ArrayListMultimap.create();
    final Map<String, String> namesByPath = new HashMap<>();
    final Map<String, String> errors = new LinkedHashMap<>();
    final JsonNode definitions;
    String touched = "";
    private Advice advice = Advice.NONE;

    /** @param definitions the account's, from which choices are offered */
    public Sheet(JsonNode definitions) {
        this.definitions = definitions;
    }

    public Spot root() {
        return new Spot(this, ROOT);
    }

    public void enter(Form sent) {
        sent.names().forEach(name -> enter(name, sent.values(name)));
    }

    /** Browsers send a line break as two characters. */
    void enter(String name, List<String> values) {
        typed.replaceValues(
                name, values.stream().map(value -> value.replace("\r\n", "\n")).toList());
    }

    /** The field that gets the focus. */
    void touch(String name) {
        touched = name;
    }

    /** Shows a problem at the nearest field that has been read. Returns false if it lies outside this form. */
    public boolean place(Problems.Problem problem) {
        String path = problem.path();
        while (!namesByPath.containsKey(path)) {
            int cut = Math.max(path.lastIndexOf('.'), path.lastIndexOf('['));
            if (cut < 0) {
                return false;
            }
            path = path.substring(0, cut);
        }
        String rest = problem.path().substring(path.length()).replaceFirst("^\\.", "");
        new Spot(this, namesByPath.get(path)).fail(rest.isEmpty() ? problem.message() : rest + " " + problem.message());
        return true;
    }

    public void advise(Advice given) {
        advice = given;
    }

    public Advice advice() {
        return advice;
    }

    public int errorCount() {
        return errors.size();
    }
}
