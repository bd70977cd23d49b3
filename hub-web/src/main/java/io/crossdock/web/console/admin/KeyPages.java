package io.crossdock.web.console.admin;

import io.crossdock.accounts.ApiKeys;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Role;
import io.crossdock.accounts.Users;
import io.crossdock.operations.Directories;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
public class KeyPages implements Pages {
    /** @param issued the new key, which only this answer shows */
    public record Listing(
            Caller caller,
            List<ApiKeys.Key> keys,
            List<String> applications,
            Form form,
            ApiKeys.@Nullable Key issued) {}

    @Inject
    ApiKeys keys;

    @Inject
    Directories directories;

    @Override
    public void addTo(Routes routes) {
        routes.get("/admin/keys", visit -> list(visit, blank(), null));
        routes.post("/admin/keys", visit -> visit.submit(form -> issue(visit, form), form -> list(visit, form, null)));
        routes.post(
                "/admin/keys/{name}/rotate",
                visit -> list(
                        visit, blank(), keys.rotate(visit.caller(), visit.path("name"), new ApiKeys.Rotation(null))));
        routes.post("/admin/keys/{name}/revoke", visit -> {
            keys.revoke(visit.caller(), visit.path("name"));
            return Answer.redirect(Link.to("admin", "keys")).saying("The key " + visit.path("name") + " is revoked.");
        });
    }

    private Answer issue(Visit visit, Form form) {
        Users.Grant grant = Grants.read(form);
        return list(
                visit,
                blank(),
                keys.issue(
                        visit.caller(), new ApiKeys.Request(form.required("name"), grant.role(), grant.application())));
    }

    private Answer list(Visit visit, Form form, ApiKeys.@Nullable Key issued) {
        Caller caller = visit.caller();
        return Answer.page(
                "API keys",
                "admin/keys",
                new Listing(caller, keys.list(caller), directories.of(caller).applications(), form, issued));
    }

    private static Form blank() {
        return new Form().with("role", Role.VIEWER);
    }
}
