package io.crossdock.web.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Sessions;
import io.crossdock.platform.Settings;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** The console's cookies. Their names hold the port, since cookies do not tell two hubs on one host apart. */
record Cookies(HttpServletRequest request, HttpServletResponse response) {
    /** Set by the page's script. */
    static final String ZONE = "crossdock-zone";

    private static final int MAX_FLASH_LENGTH = 400;

    Optional<String> session() {
        return get(named("session"));
    }

    void setSession(String token) {
        set(named("session"), token, Sessions.LENGTH);
    }

    void clearSession() {
        set(named("session"), "", Duration.ZERO);
    }

    void setSignOn(String attempt) {
        set(named("sign-on"), URLEncoder.encode(attempt, UTF_8), Duration.ofMinutes(10));
    }

    Optional<String> takeSignOn() {
        return take(named("sign-on"));
    }

    void setFlash(String message) {
        String cut = message.substring(0, Math.min(message.length(), MAX_FLASH_LENGTH));
        set(named("flash"), URLEncoder.encode(cut, UTF_8), Duration.ofMinutes(1));
    }

    Optional<String> takeFlash() {
        return take(named("flash"));
    }

    Optional<String> get(String name) {
        return Stream.of(requireNonNullElse(request.getCookies(), new Cookie[0]))
                .filter(cookie ->
                        cookie.getName().equals(name) && !cookie.getValue().isEmpty())
                .map(Cookie::getValue)
                .findFirst();
    }

    private Optional<String> take(String name) {
        Optional<String> value = get(name);
        value.ifPresent(taken -> set(name, "", Duration.ZERO));
        return value.map(encoded -> URLDecoder.decode(encoded, UTF_8));
    }

    private void set(String name, String value, Duration life) {
        Cookie cookie = new Cookie(name, value);
        cookie.setPath(Link.ROOT);
        cookie.setHttpOnly(true);
        // Behind a proxy that ends TLS, only the browser's or the operator's word tells.
        cookie.setSecure(request.isSecure()
                || Settings.find("HUB_PUBLIC_URL").orElse("").startsWith("https:")
                || requireNonNullElse(request.getHeader("Origin"), "").startsWith("https:"));
        cookie.setMaxAge((int) life.toSeconds());
        cookie.setAttribute("SameSite", "Lax");
        response.addCookie(cookie);
    }

    private String named(String purpose) {
        return "crossdock-" + purpose + "-" + request.getServerPort();
    }
}
