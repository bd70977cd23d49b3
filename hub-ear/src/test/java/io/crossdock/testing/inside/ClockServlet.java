package io.crossdock.testing.inside;

import jakarta.enterprise.inject.spi.CDI;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Steps the clock, and answers once everything that has become due was started. */
@WebServlet(ClockServlet.PATH)
public class ClockServlet extends HttpServlet {
    public static final String PATH = "/test/clock";
    private static final long serialVersionUID = 1L;

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws ServletException {
        SteppedClock.raiseOffsetTo(Long.parseLong(request.getParameter("offset")));
        try {
            Class<?> sweeper = Class.forName("io.crossdock.messaging.Sweeper");
            sweeper.getMethod("sweep").invoke(CDI.current().select(sweeper).get());
        } catch (ReflectiveOperationException e) {
            throw new ServletException(e);
        }
        response.setStatus(HttpServletResponse.SC_NO_CONTENT);
    }
}
