package io.crossdock.web.console.admin;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Definitions;
import io.crossdock.operations.Directories;
import io.crossdock.platform.Json;
import io.crossdock.platform.Names;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
public class MonitorPages implements Pages {
    private static final String SECTION = "monitors";
    private static final Link MONITORS = Link.to("admin", SECTION);

    public record Listing(Caller caller, List<Form> monitors) {}

    /** @param name null for a new one */
    public record Editor(@Nullable String name, Form form, Directories.Directory names) {}

    @Inject
    Definitions definitions;

    @Inject
    Directories directories;

    @Override
    public void addTo(Routes routes) {
        routes.get(
                "/admin/monitors",
                visit -> Answer.page(
                        "Monitoring rules",
                        "admin/monitors",
                        new Listing(
                                visit.caller(),
                                stored(visit)
                                        .propertyStream()
                                        .map(monitor -> MonitorForm.of(monitor.getKey(), monitor.getValue()))
                                        .toList())));
        routes.get(
                "/admin/new-monitor",
                visit -> editor(
                        visit,
                        null,
                        new Form()
                                .with("trigger", "status")
                                .with("status", "ERROR")
                                .with("expect.by.zone", visit.zone())));
        routes.post("/admin/new-monitor", visit -> save(visit, null));
        routes.get("/admin/monitors/{name}", visit -> {
            String name = visit.path("name");
            JsonNode body = Optional.ofNullable(stored(visit).get(name))
                    .orElseThrow(() -> Refusal.notFound("monitoring rule", name));
            return editor(visit, name, MonitorForm.of(name, body));
        });
        routes.post("/admin/monitors/{name}", visit -> save(visit, visit.path("name")));
        routes.post("/admin/monitors/{name}/remove", visit -> {
            definitions.remove(visit.caller(), SECTION, visit.path("name"));
            return Answer.redirect(MONITORS).saying("The rule " + visit.path("name") + " is removed.");
        });
    }

    private Answer save(Visit visit, @Nullable String existing) throws IOException {
        String name = requireNonNullElse(existing, visit.form().value("name").strip());
        visit.form().withAll("status", visit.form().values("status"));
        return visit.submit(
                SECTION + "." + name + ".",
                form -> {
                    form.at("name", () -> Names.checked(name));
                    if (existing == null && stored(visit).has(name)) {
                        throw Form.refusal("name", "There is already a rule of this name");
                    }
                    ObjectNode document = Json.MAPPER.createObjectNode();
                    document.putObject(SECTION).set(name, MonitorForm.body(form));
                    definitions.apply(visit.caller(), document);
                    return Answer.redirect(MONITORS).saying("The rule " + name + " is saved.");
                },
                form -> editor(visit, existing, form));
    }

    private Answer editor(Visit visit, @Nullable String name, Form form) {
        return Answer.page(
                requireNonNullElse(name, "New rule"),
                "admin/monitor",
                new Editor(name, form, directories.of(visit.caller())));
    }

    private JsonNode stored(Visit visit) {
        return definitions.export(visit.caller()).path(SECTION);
    }
}
