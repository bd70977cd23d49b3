package io.crossdock.web.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Sessions;
import io.crossdock.platform.Admission;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import io.crossdock.web.Failure;
import io.crossdock.web.Tickets;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.MultipartConfig;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds who is visiting and which page they want, and turns a failure into a page. */
@WebServlet({"/console/*", ConsoleServlet.DETOUR + "/console/*"})
@MultipartConfig(maxRequestSize = 4L << 30, fileSizeThreshold = 1 << 20)
public class ConsoleServlet extends HttpServlet {
    /** WildFly keeps {@code /console} for itself, so its configuration puts this before the path. */
    public static final String DETOUR = "/detour";

    private static final long serialVersionUID = 1L;

    @Inject
    transient Admission admission;

    @Inject
    transient Instance<Pages> features;

    @Inject
    transient Sessions sessions;

    private final transient Routes routes = new Routes();

    @Override
    public void init() {
        features.forEach(pages -> pages.addTo(routes));
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        serve("GET", asSent(request), response);
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        serve("POST", asSent(request), response);
    }

    private static HttpServletRequest asSent(HttpServletRequest request) {
        return new HttpServletRequestWrapper(request) {
            @Override
            public String getRequestURI() {
                return request.getRequestURI().replaceFirst("^" + DETOUR, "");
            }
        };
    }

    private void serve(String method, HttpServletRequest request, HttpServletResponse response) throws IOException {
        request.setCharacterEncoding(UTF_8.name());
        Cookies cookies = new Cookies(request, response);
        Responder responder = new Responder(request, response, cookies);
        Caller caller = null;
        try {
            caller = cookies.session().flatMap(sessions::callerOf).orElse(null);
            if (method.equals("POST") && !isFromOwnPage(request)) {
                throw new Refusal(Refusal.Kind.FORBIDDEN, "This form was not sent from the console's own pages");
            }
            responder.send(answer(method, request, cookies, caller), caller);
        } catch (RuntimeException e) {
            responder.fail(Failure.of(e), caller);
        }
    }

    private Answer answer(String method, HttpServletRequest request, Cookies cookies, @Nullable Caller caller)
            throws IOException {
        // Split before decoding, so that a segment may hold a slash.
        List<String> path = Routes.segments(request.getRequestURI()).stream()
                .skip(1)
                .map(segment -> Texts.storable(URLDecoder.decode(segment.replace("+", "%2B"), UTF_8)))
                .toList();
        Optional<Routes.Route> route = routes.find(method, path);
        if (caller == null
                && route.filter(found -> found.access() == Routes.Access.ANYBODY)
                        .isEmpty()) {
            String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
            boolean resumable = method.equals("GET") && !path.isEmpty() && !Visit.isFromHtmx(request);
            return Answer.redirect(Link.to("login").with("next", resumable ? request.getRequestURI() + query : null));
        }
        Routes.Route found = route.orElseThrow(() -> Refusal.notFound("page", request.getRequestURI()));
        // Strangers share one account's worth of places, so a flood of logins crowds nobody else out.
        Admission.Ticket ticket = admission.admit(caller == null ? 0 : caller.accountId());
        ((Tickets.Keeper) request.getAttribute(Tickets.ATTRIBUTE)).keep(ticket);
        if (caller != null && Visit.isMultipart(request)) {
            ticket.admitUpload(request.getContentLengthLong());
        }
        return found.handler().answer(new Visit(request, cookies, found.pattern(), path, caller));
    }

    /** The guard against forged requests. Browsers set both headers themselves, and no page can. Without either, the answer is no. */
    private static boolean isFromOwnPage(HttpServletRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        if (site != null) {
            return site.equals("same-origin");
        }
        String host = request.getHeader("Host");
        return List.of("http://" + host, "https://" + host)
                .contains(requireNonNullElse(request.getHeader("Origin"), ""));
    }
}
