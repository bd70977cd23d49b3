package io.crossdock.web;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.platform.Lifecycle;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Makes this node hand its work back, just before its server is stopped. */
@WebServlet("/health/stop")
public class StopServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;

    @Inject
    transient Lifecycle lifecycle;

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) {
        try {
            lifecycle.stop(
                    requireNonNullElse(request.getHeader("Authorization"), "").replaceFirst("^Bearer ", ""));
            response.setStatus(HttpServletResponse.SC_NO_CONTENT);
        } catch (RuntimeException e) {
            response.setStatus(Failure.of(e).status());
        }
    }
}
