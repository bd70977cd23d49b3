package io.crossdock.web.console.admin;

import io.crossdock.accounts.Accounts;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Users;
import io.crossdock.connectors.AllowedHost;
import io.crossdock.platform.Refusal;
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
public class AccountPages implements Pages {
    /** @param opened the new account, whose key only this answer shows */
    public record Listing(
            Caller caller, List<Accounts.Listed> accounts, Form form, Accounts.@Nullable Created opened) {}

    public record One(String key, Form form) {}

    @Inject
    Accounts accounts;

    @Inject
    Users users;

    @Override
    public void addTo(Routes routes) {
        routes.get("/admin/accounts", visit -> list(visit, blank(), null));
        routes.post(
                "/admin/accounts", visit -> visit.submit(form -> open(visit, form), form -> list(visit, form, null)));
        routes.get(
                "/admin/accounts/{key}",
                visit -> one(
                        visit,
                        new Form().with("hosts", String.join("\n", find(visit).allowedHosts()))));
        routes.post(
                "/admin/accounts/{key}", visit -> visit.submit(form -> allow(visit, form), form -> one(visit, form)));
    }

    private Answer open(Visit visit, Form form) {
        return list(
                visit,
                blank(),
                form.at(
                        "key",
                        () -> users.openAccount(
                                visit.caller(), form.required("key"), form.required("name"), form.value("password"))));
    }

    private Answer allow(Visit visit, Form form) {
        List<String> hosts = form.value("hosts")
                .lines()
                .map(String::strip)
                .filter(host -> !host.isEmpty())
                .toList();
        Accounts.Listed account =
                form.at("hosts", () -> accounts.allow(visit.caller(), visit.path("key"), hosts, AllowedHost::parse));
        return Answer.redirect(Link.to("admin", "accounts")).saying("The hosts of " + account.key() + " are saved.");
    }

    private Answer list(Visit visit, Form form, Accounts.@Nullable Created opened) {
        return Answer.page(
                "Accounts", "admin/accounts", new Listing(visit.caller(), accounts.list(visit.caller()), form, opened));
    }

    private Answer one(Visit visit, Form form) {
        return Answer.page(
                visit.path("key"), "admin/account", new One(find(visit).key(), form));
    }

    private Accounts.Listed find(Visit visit) {
        return accounts.list(visit.caller()).stream()
                .filter(account -> account.key().equals(visit.path("key")))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("account", visit.path("key")));
    }

    private static Form blank() {
        return new Form().with("name", Users.FIRST);
    }
}
