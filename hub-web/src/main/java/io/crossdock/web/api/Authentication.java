package io.crossdock.web.api;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Callers;
import io.crossdock.platform.Admission;
import io.crossdock.web.Tickets;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.PreMatching;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.ext.Provider;

/** Lets no request through without a valid key, whatever its path. */
@Provider
@PreMatching
@ApplicationScoped
public class Authentication implements ContainerRequestFilter {
    private static final String SCHEME = "Bearer ";

    @Inject
    Admission admission;

    @Inject
    Callers callers;

    @Inject
    Call call;

    @Override
    public void filter(ContainerRequestContext request) {
        String header = requireNonNullElse(request.getHeaderString(HttpHeaders.AUTHORIZATION), "");
        boolean bearer = header.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
        Caller caller =
                callers.byApiKey(bearer ? header.substring(SCHEME.length()).strip() : null);
        Admission.Ticket ticket = admission.admit(caller.accountId());
        ((Tickets.Keeper) request.getProperty(Tickets.ATTRIBUTE)).keep(ticket);
        call.begin(caller, ticket, request);
    }
}
