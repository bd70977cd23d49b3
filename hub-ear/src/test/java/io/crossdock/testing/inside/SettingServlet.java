package io.crossdock.testing.inside;

import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Changes the hub's settings, which saves a test a start of its own. */
@WebServlet(SettingServlet.PATH)
public class SettingServlet extends HttpServlet {
    public static final String PATH = "/test/setting";

    private static final long serialVersionUID = 1L;

    @Override
    protected void doPut(HttpServletRequest request, HttpServletResponse response) throws IOException {
        System.setProperty(request.getParameter("name"), request.getReader().readLine());
        response.setStatus(HttpServletResponse.SC_NO_CONTENT);
    }

    @Override
    protected void doDelete(HttpServletRequest request, HttpServletResponse response) {
        System.clearProperty(request.getParameter("name"));
        response.setStatus(HttpServletResponse.SC_NO_CONTENT);
    }
}
