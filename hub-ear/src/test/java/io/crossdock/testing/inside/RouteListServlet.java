package io.crossdock.testing.inside;

import jakarta.enterprise.inject.spi.CDI;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.reflect.Constructor;

/** Lists the console's routes, one a line. By reflection, since the tests are not compiled against the web module. */
@WebServlet(RouteListServlet.PATH)
public class RouteListServlet extends HttpServlet {
    public static final String PATH = "/test/routes";

    private static final long serialVersionUID = 1L;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        try {
            Class<?> pages = Class.forName("io.crossdock.web.console.Pages");
            Constructor<?> constructor =
                    Class.forName("io.crossdock.web.console.Routes").getDeclaredConstructor();
            constructor.setAccessible(true);
            Object routes = constructor.newInstance();
            for (Object feature : CDI.current().select(pages)) {
                pages.getMethod("addTo", routes.getClass()).invoke(feature, routes);
            }
            response.getWriter().print(routes);
        } catch (ReflectiveOperationException e) {
            throw new IOException(e);
        }
    }
}
