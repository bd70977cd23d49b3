package io.crossdock.web.console.admin;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Variables;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

@ApplicationScoped
public class VariablePages implements Pages {
    private static final Link VARIABLES = Link.to("admin", "variables");

    public record Listing(Caller caller, List<Variables.Shown> variables, Form form) {}

    @Inject
    Variables variables;

    @Override
    public void addTo(Routes routes) {
        routes.get("/admin/variables", visit -> list(visit, opened(visit)));
        routes.post("/admin/variables", visit -> visit.submit(form -> set(visit, form), form -> list(visit, form)));
        routes.post("/admin/variables/{key}/remove", visit -> {
            variables.remove(visit.caller(), visit.path("key"));
            return Answer.redirect(VARIABLES).saying(visit.path("key") + " is removed.");
        });
    }

    private Form opened(Visit visit) {
        return variables.list(visit.caller()).stream()
                .filter(variable -> variable.key().equals(visit.query("key")))
                .findFirst()
                .map(variable -> new Form()
                        .with("key", variable.key())
                        .with("value", variable.value())
                        .with("protected", variable.secret()))
                .orElseGet(() -> new Form().with("protected", true));
    }

    private Answer set(Visit visit, Form form) {
        String key = form.required("key");
        if (form.value("value").isEmpty()) {
            throw Form.refusal("value", "Fill this in");
        }
        // Browsers send every line end of a text area as CRLF.
        Variables.Setting setting =
                new Variables.Setting(form.value("value").replace("\r\n", "\n"), form.isChecked("protected"));
        return Answer.redirect(VARIABLES)
                .saying(form.at("key", () -> variables.set(visit.caller(), key, setting))
                                .key() + " is set.");
    }

    private Answer list(Visit visit, Form form) {
        return Answer.page(
                "Variables", "admin/variables", new Listing(visit.caller(), variables.list(visit.caller()), form));
    }
}
