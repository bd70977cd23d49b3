package io.crossdock.testing.inside;

import io.crossdock.messaging.Sweeper;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Steps the clock, and answers once everything that has become due was started. */
@WebServlet(ClockServlet.PATH)
public class ClockServlet extends HttpServlet {
    public static final String PATH = "/test/clock";
    private static final long serialVersionUID = 1L;

    @Inject
    transient Sweeper sweeper;

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) {
        SteppedClock.raiseOffsetTo(Long.parseLong(request.getParameter("offset")));
        sweeper.sweep();
        response.setStatus(HttpServletResponse.SC_NO_CONTENT);
    }
}
