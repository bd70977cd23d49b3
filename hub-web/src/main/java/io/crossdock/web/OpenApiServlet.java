package io.crossdock.web;

import io.crossdock.platform.Json;
import io.crossdock.web.api.OpenApi;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Needs no key: the document is the same on every hub. */
@WebServlet("/openapi.json")
public class OpenApiServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;

    @Inject
    transient OpenApi api;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setContentType("application/json");
        Json.MAPPER.writeValue(response.getOutputStream(), api.document());
    }
}
