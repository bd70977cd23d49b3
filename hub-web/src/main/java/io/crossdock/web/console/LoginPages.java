package io.crossdock.web.console;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Sessions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Logging in and out, and changing one's own password. */
@ApplicationScoped
class LoginPages implements Pages {
    @Inject
    Sessions sessions;

    @Override
    public void addTo(Routes routes) {
        routes.get(
                "/",
                visit ->
                        Answer.redirect(Section.visibleTo(visit.caller()).get(0).link()));
        routes.add(
                "GET",
                "/login",
                Routes.Access.ANYBODY,
                visit -> login(
                        visit.form().with("account", requireNonNullElse(visit.query("account"), Caller.MAIN_ACCOUNT))));
        routes.add(
                "POST",
                "/login",
                Routes.Access.ANYBODY,
                visit -> visit.submit(form -> logIn(visit, form), this::login));
        routes.post("/logout", this::logOut);
        routes.get("/password", visit -> password(new Form()));
        routes.post("/password", visit -> visit.submit(form -> changePassword(visit, form), this::password));
    }

    private Answer login(Form form) {
        return Answer.page("Log in", "frame/login", form);
    }

    private Answer logIn(Visit visit, Form form) {
        visit.cookies()
                .setSession(sessions.logIn(form.required("account"), form.required("user"), form.value("password")));
        return new Answer.Redirect(Visit.ownUrl(form.value("next")), null);
    }

    private Answer logOut(Visit visit) {
        visit.cookies().session().ifPresent(sessions::logOut);
        visit.cookies().clearSession();
        return Answer.redirect(Link.to("login").with("account", visit.caller().account()));
    }

    private Answer password(Form form) {
        return Answer.page("Your password", "frame/password", form);
    }

    private Answer changePassword(Visit visit, Form form) {
        if (!form.value("password").equals(form.value("repeated"))) {
            throw Form.refusal("repeated", "This differs from the new password");
        }
        visit.cookies()
                .setSession(sessions.changePassword(visit.caller(), form.value("current"), form.value("password")));
        return Answer.redirect(Link.to("password"))
                .saying("Your password is changed, and your other sessions have ended.");
    }
}
