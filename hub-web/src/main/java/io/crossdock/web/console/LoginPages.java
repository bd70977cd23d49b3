package io.crossdock.web.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Sessions;
import io.crossdock.accounts.SingleSignOn;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Logging in and out, and changing one's own password. */
@ApplicationScoped
class LoginPages implements Pages {
    record Away(SingleSignOn.Attempt attempt, String next) {}

    @Inject
    SingleSignOn signOn;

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
        routes.add("POST", "/login/provider", Routes.Access.ANYBODY, this::leaveForProvider);
        routes.add(
                "GET",
                "/login/return",
                Routes.Access.ANYBODY,
                visit -> visit.submit(
                        form -> comeBack(visit), refused -> login(refused.with("account", Caller.MAIN_ACCOUNT))));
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

    /** Asked by htmx, since the content security policy lets no form lead to another site. */
    private Answer leaveForProvider(Visit visit) {
        Away away = new Away(
                SingleSignOn.Attempt.at(visit.form().required("account")),
                Visit.ownUrl(visit.form().value("next")));
        visit.cookies().setSignOn(Json.write(away));
        return new Answer.Redirect(signOn.begin(away.attempt()).toString(), null);
    }

    private Answer comeBack(Visit visit) {
        Away away = visit.cookies()
                .takeSignOn()
                .map(kept -> Documents.bind(Documents.parse(kept.getBytes(UTF_8)), Away.class))
                .orElseThrow(
                        () -> Refusal.invalid("This login took too long, or began in another browser. Try again."));
        visit.cookies().setSession(signOn.finish(away.attempt(), visit.query("state"), visit.query("code")));
        return new Answer.Redirect(Visit.ownUrl(away.next()), null);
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
