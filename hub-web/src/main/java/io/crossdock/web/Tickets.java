package io.crossdock.web;

import io.crossdock.platform.Admission;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebFilter;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Gives a request's ticket back when its thread is free again, which for a call that waits is before its answer. */
@WebFilter(urlPatterns = "/*", asyncSupported = true)
public class Tickets extends HttpFilter {
    /** The attribute of the request under which whoever knows the caller leaves the ticket. */
    public static final String ATTRIBUTE = "crossdock.ticket";

    private static final long serialVersionUID = 1L;

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        // The request may be recycled by the time that the chain returns.
        AtomicReference<Admission.@Nullable Ticket> ticket = new AtomicReference<>();
        Keeper keeper = ticket::set;
        request.setAttribute(ATTRIBUTE, keeper);
        try {
            chain.doFilter(request, response);
        } finally {
            Optional.ofNullable(ticket.get()).ifPresent(Admission.Ticket::close);
        }
    }

    /** Takes the ticket of one request. */
    public interface Keeper {
        void keep(Admission.Ticket ticket);
    }
}
