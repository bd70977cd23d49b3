package io.crossdock.web.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Callers;
import io.crossdock.messaging.DeadLetters;
import io.crossdock.operations.EventFilter;
import io.crossdock.operations.EventViews;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.web.Failure;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@WebServlet("/console/*")
public class ConsoleServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;
    private static final String LOGIN = "/login";
    private static final String EVENTS = "/events";

    @Inject
    transient Callers callers;

    @Inject
    transient EventViews events;

    @Inject
    transient DeadLetters deadLetters;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Visit visit = new Visit(request, response);
        Caller caller = null;
        try {
            caller = visit.session().flatMap(callers::bySession).orElse(null);
            if (caller != null) {
                show(visit, caller);
            } else if (visit.path().equals(LOGIN)) {
                visit.render(200, "login", new Pages.Login(null));
            } else {
                visit.redirect("/console" + LOGIN);
            }
        } catch (RuntimeException e) {
            fail(visit, caller, e);
        }
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        request.setCharacterEncoding(UTF_8.name());
        Visit visit = new Visit(request, response);
        try {
            if (visit.isFromAnotherSite()) {
                throw new Refusal(Refusal.Kind.FORBIDDEN, "This form was sent from another site");
            }
            switch (visit.path()) {
                case LOGIN -> logIn(visit);
                case "/logout" -> logOut(visit);
                default -> throw Refusal.notFound("form", visit.path());
            }
        } catch (RuntimeException e) {
            fail(visit, null, e);
        }
    }

    private void show(Visit visit, Caller caller) throws IOException {
        String path = visit.path();
        Paging paging = Paging.of(null, visit.parameter("cursor"));
        if (path.equals(EVENTS)) {
            EventFilter filter = new EventFilter(
                    visit.parameter("topic"),
                    null,
                    visit.parameter("subscription"),
                    null,
                    Optional.ofNullable(visit.parameter("status")).stream().toList());
            visit.render(200, "events", new Pages.EventList(caller, filter, events.list(caller, filter, paging)));
        } else if (path.startsWith(EVENTS + "/")) {
            visit.render(
                    200, "event", new Pages.OneEvent(caller, events.get(caller, path.substring(EVENTS.length() + 1))));
        } else if (path.equals("/dead-letters")) {
            visit.render(200, "deadLetters", new Pages.DeadLetterList(caller, deadLetters.list(caller, paging)));
        } else if (path.equals("/") || path.equals(LOGIN)) {
            visit.redirect("/console" + EVENTS);
        } else {
            throw Refusal.notFound("page", path);
        }
    }

    private void logIn(Visit visit) throws IOException {
        Optional<String> session = Optional.ofNullable(visit.parameter("key")).flatMap(callers::logIn);
        if (session.isEmpty()) {
            visit.render(401, "login", new Pages.Login("That is not a valid API key."));
            return;
        }
        visit.setSession(session.get(), Callers.SESSION_LENGTH);
        visit.redirect("/console" + EVENTS);
    }

    private void logOut(Visit visit) {
        visit.session().ifPresent(callers::logOut);
        visit.setSession("", Duration.ZERO);
        visit.redirect("/console" + LOGIN);
    }

    private static void fail(Visit visit, @Nullable Caller caller, RuntimeException cause) throws IOException {
        Failure failure = Failure.of(cause);
        visit.render(failure.status(), "problem", new Pages.Problem(caller, failure));
    }
}
