package io.crossdock.web.console.admin;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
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
public class UserPages implements Pages {
    private static final Link USERS = Link.to("admin", "users");

    public record Listing(Caller caller, List<Users.User> users, List<String> applications, Form form) {}

    public record One(Users.User user, List<String> applications, Form grant, Form password) {}

    @Inject
    Users users;

    @Inject
    Directories directories;

    @Override
    public void addTo(Routes routes) {
        routes.get("/admin", visit -> Answer.redirect(USERS));
        routes.get("/admin/roles", visit -> Answer.page("Roles", "admin/roles", visit.caller()));
        routes.get("/admin/users", visit -> list(visit, new Form().with("role", Role.OPERATOR)));
        routes.post("/admin/users", visit -> visit.submit(form -> add(visit, form), form -> list(visit, form)));
        routes.get("/admin/users/{name}", visit -> one(visit, null, new Form()));
        routes.post(
                "/admin/users/{name}/role",
                visit -> visit.submit(
                        form -> done(
                                users.grant(visit.caller(), visit.path("name"), Grants.read(form)),
                                " has the new role."),
                        form -> one(visit, form, new Form())));
        routes.post(
                "/admin/users/{name}/password",
                visit -> visit.submit(
                        form -> done(
                                users.setPassword(visit.caller(), visit.path("name"), form.value("password")),
                                " has the new password."),
                        form -> one(visit, null, form)));
        routes.post("/admin/users/{name}/remove", visit -> {
            users.remove(visit.caller(), visit.path("name"));
            return Answer.redirect(USERS).saying(visit.path("name") + " is removed.");
        });
    }

    private Answer list(Visit visit, Form form) {
        Caller caller = visit.caller();
        return Answer.page(
                "Users",
                "admin/users",
                new Listing(caller, users.list(caller), directories.of(caller).applications(), form));
    }

    private Answer add(Visit visit, Form form) {
        Users.Grant grant = Grants.read(form);
        return done(
                users.add(
                        visit.caller(),
                        new Users.Request(
                                form.required("name"),
                                Strings.emptyToNull(form.value("password")),
                                grant.role(),
                                grant.application())),
                " can now log in to the account " + visit.caller().account() + ".");
    }

    private Answer one(Visit visit, @Nullable Form grant, Form password) {
        Users.User user = users.get(visit.caller(), visit.path("name"));
        Form shown =
                requireNonNullElse(grant, new Form().with("role", user.role()).with("application", user.application()));
        return Answer.page(
                user.name(),
                "admin/user",
                new One(user, directories.of(visit.caller()).applications(), shown, password));
    }

    private static Answer done(Users.User user, String what) {
        return Answer.redirect(USERS).saying(user.name() + what);
    }
}
