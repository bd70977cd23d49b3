package io.crossdock.web.console.admin;

import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.platform.Page;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Words;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

@ApplicationScoped
public class AuditPages implements Pages {
    public record Listing(Caller caller, Link here, Form form, Page<Audit.Entry> entries) {}

    @Inject
    Audit audit;

    @Override
    public void addTo(Routes routes) {
        routes.get("/admin/audit", visit -> {
            Audit.Filter filter = new Audit.Filter(
                    visit.query("by"), visit.form().as("kind", Audit.Kind.class).orElse(null), visit.query("subject"));
            return Answer.page(
                    "Audit log",
                    "admin/audit",
                    new Listing(
                            visit.caller(),
                            visit.here(),
                            visit.form(),
                            audit.list(visit.caller(), filter, visit.paging())));
        });
    }

    public static String words(Audit.Kind kind) {
        return kind == Audit.Kind.API_KEY ? "API key" : Words.of(kind);
    }
}
