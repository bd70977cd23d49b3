package io.crossdock.web.console.admin;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.events.Status;
import io.crossdock.monitoring.MonitorSpec;
import io.crossdock.operations.Directories;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.scheduling.Cron;
import io.crossdock.web.console.Choice;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Words;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A monitor's definition as the fields of a form, and back. A field is named by its path in the definition. */
public final class MonitorForm {
    public static final List<Choice> TRIGGERS = List.of(
            new Choice("builtIn", "The hub raises one of its own alerts"),
            new Choice("status", "An event takes a status"),
            new Choice("expect", "A publication is late"),
            new Choice("backlogAge", "A delivery waits too long"));

    private static final List<String> SCOPES = List.of("topic", "publication", "subscription");
    private static final List<String> TEXTS =
            List.of("description", "webhook", "backlogAge", "expect.within", "expect.by.cron", "expect.by.zone");

    private MonitorForm() {}

    static Form of(String name, JsonNode body) {
        MonitorSpec spec = Documents.bind(body, MonitorSpec.class);
        Form form = new Form()
                .with("name", name)
                .with(
                        "trigger",
                        !spec.status().isEmpty()
                                ? "status"
                                : spec.expect() != null
                                        ? "expect"
                                        : spec.backlogAge() != null ? "backlogAge" : "builtIn")
                .withAll(
                        "status",
                        spec.status().stream()
                                .map(status ->
                                        Status.named(status).map(Enum::name).orElse(status))
                                .toList())
                .with("email", String.join(", ", spec.email()))
                .with("pause", spec.pause());
        TEXTS.forEach(path ->
                form.with(path, body.at("/" + path.replace('.', '/')).asText("")));
        SCOPES.stream()
                .filter(body::hasNonNull)
                .forEach(scope ->
                        form.with("scope", scope + "/" + body.get(scope).asText()));
        return form;
    }

    static ObjectNode body(Form form) {
        ObjectNode body = Json.MAPPER.createObjectNode();
        put(body, form, "description");
        String[] scope = form.value("scope").split("/", 2);
        if (scope.length == 2) {
            body.put(scope[0], scope[1]);
        }
        switch (form.value("trigger")) {
            case "status" -> {
                form.required("status");
                form.values("status").forEach(body.putArray("status")::add);
            }
            case "backlogAge" -> body.put("backlogAge", form.required("backlogAge"));
            case "expect" -> {
                body.putObject("expect");
                put(body, form, "expect.within");
                if (form.text("expect.by.cron") != null) {
                    put(body, form, "expect.by.cron");
                    put(body, form, "expect.by.zone");
                }
            }
            default -> {}
        }
        Stream.of(form.value("email").split("[,;\\s]+", -1))
                .filter(address -> !address.isEmpty())
                .forEach(address -> body.withArrayProperty("email").add(address));
        put(body, form, "webhook");
        return form.isChecked("pause") ? body.put("pause", true) : body;
    }

    public static List<Choice> scopes(Directories.Directory names) {
        List<List<String>> all = List.of(names.topics(), names.publications(), names.subscriptions());
        return IntStream.range(0, SCOPES.size())
                .boxed()
                .flatMap(i -> all.get(i).stream()
                        .map(name -> new Choice(SCOPES.get(i) + "/" + name, "The " + SCOPES.get(i) + " " + name)))
                .toList();
    }

    public static String watches(Form form) {
        return form.value("scope").isEmpty()
                ? "The whole account"
                : "The " + form.value("scope").replace('/', ' ');
    }

    public static String when(Form form) {
        return switch (form.value("trigger")) {
            case "status" ->
                "An event becomes "
                        + form.values("status").stream().map(Words::ofConstant).collect(Collectors.joining(" or "));
            case "backlogAge" -> "A delivery has waited " + form.value("backlogAge");
            case "expect" ->
                "Nothing is published"
                        + (form.text("expect.within") == null ? "" : " within " + form.value("expect.within"))
                        + (form.text("expect.by.cron") == null
                                ? ""
                                : " in time. Due: " + new Cron(form.value("expect.by.cron"), ZoneOffset.UTC).inWords()
                                        + " (" + requireNonNullElse(form.text("expect.by.zone"), "UTC") + ")");
            default -> TRIGGERS.get(0).label();
        };
    }

    public static String then(Form form) {
        return Stream.of(
                        "Alert",
                        form.text("email") == null ? "" : "mail " + form.value("email"),
                        form.text("webhook") == null ? "" : "call " + form.value("webhook"),
                        form.isChecked("pause") ? "pause" : "")
                .filter(step -> !step.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static void put(ObjectNode body, Form form, String path) {
        String value = form.text(path);
        if (value != null) {
            int dot = path.lastIndexOf('.');
            (dot < 0 ? body : body.withObject("/" + path.substring(0, dot).replace('.', '/')))
                    .put(path.substring(dot + 1), value);
        }
    }
}
