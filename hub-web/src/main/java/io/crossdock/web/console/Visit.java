package io.crossdock.web.console;

import static java.util.Objects.requireNonNullElse;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.WriterOutput;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request to the console, and the ways to answer it. */
record Visit(HttpServletRequest request, HttpServletResponse response) {
    private static final TemplateEngine TEMPLATES =
            TemplateEngine.createPrecompiled(null, ContentType.Html, Visit.class.getClassLoader());

    String path() {
        return requireNonNullElse(request.getPathInfo(), "/");
    }

    @Nullable
    String parameter(String name) {
        String value = request.getParameter(name);
        return value == null || value.isBlank() ? null : value.strip();
    }

    Optional<String> session() {
        return Stream.of(requireNonNullElse(request.getCookies(), new Cookie[0]))
                .filter(cookie -> cookie.getName().equals(cookieName()))
                .map(Cookie::getValue)
                .findFirst();
    }

    void setSession(String token, Duration life) {
        Cookie cookie = new Cookie(cookieName(), token);
        cookie.setPath("/console");
        cookie.setHttpOnly(true);
        cookie.setSecure(request.isSecure());
        cookie.setMaxAge((int) life.toSeconds());
        cookie.setAttribute("SameSite", "Lax");
        response.addCookie(cookie);
    }

    /** Browsers name the page that a form was sent from, and another site's forms are not ours. */
    boolean isFromAnotherSite() {
        String origin = request.getHeader("Origin");
        return origin != null && !origin.endsWith("://" + request.getHeader("Host"));
    }

    void redirect(String path) {
        response.setStatus(HttpServletResponse.SC_SEE_OTHER);
        response.setHeader("Location", path);
    }

    void render(int status, String template, Record page) throws IOException {
        response.setStatus(status);
        response.setContentType("text/html; charset=UTF-8");
        response.setHeader(
                "Content-Security-Policy",
                "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; form-action 'self'; base-uri 'none'");
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("Cache-Control", "no-store");
        TEMPLATES.render(template + ".jte", page, new WriterOutput(response.getWriter()));
    }

    /** Cookies do not tell ports apart, and two hubs may run side by side. */
    private String cookieName() {
        return "crossdock-" + request.getServerPort();
    }
}
