package io.crossdock.connectors.http.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.platform.Problems;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hc.client5.http.utils.URIUtils;
import org.jspecify.annotations.Nullable;

public final class Urls {
    private Urls() {}

    public static Optional<URI> parse(String text) {
        try {
            return Optional.of(URI.create(new URI(text).toASCIIString()));
        } catch (URISyntaxException notAUrl) {
            return Optional.empty();
        }
    }

    public static boolean isWeb(URI url) {
        return ("http".equalsIgnoreCase(url.getScheme()) || "https".equalsIgnoreCase(url.getScheme()))
                && url.getHost() != null
                && url.getRawUserInfo() == null
                && port(url) > 0
                && port(url) <= 65_535;
    }

    public static int port(URI url) {
        int usual = "https".equalsIgnoreCase(url.getScheme()) ? 443 : 80;
        return url.getPort() < 0 ? usual : url.getPort();
    }

    /** All that a message shows of a URL, since a path or a query may be a secret. */
    public static String origin(URI url) {
        return (url.getScheme() + "://" + url.getHost() + ":" + port(url)).toLowerCase(Locale.ROOT);
    }

    public static void checkPath(@Nullable String path, Problems problems) {
        if (path != null
                && parse(path)
                        .filter(url -> !url.isAbsolute() && url.getRawAuthority() == null && url.getFragment() == null)
                        .isEmpty()) {
            problems.add("must be a URL-encoded path below the connection's url, such as /items?state=new");
        }
    }

    /** Leaves the other parameters spelt as they are. */
    public static URI withParameter(URI url, String name, String value) {
        String prefix = encode(name) + "=";
        Stream<String> others = Stream.of(
                        requireNonNullElse(url.getRawQuery(), "").split("&", -1))
                .filter(pair -> !pair.isEmpty() && !pair.startsWith(prefix));
        String query = Stream.concat(others, Stream.of(prefix + encode(value))).collect(Collectors.joining("&"));
        return URIUtils.resolve(url, "?" + query);
    }

    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    /** Appends a checked path to the base's own, and keeps the queries of both. */
    public static URI join(URI base, @Nullable String path) {
        URI added = parse(requireNonNullElse(path, "")).orElseThrow();
        String joined = added.getRawPath().isEmpty()
                ? base.getRawPath()
                : base.getRawPath().replaceFirst("/$", "") + "/"
                        + added.getRawPath().replaceFirst("^/", "");
        String query = Stream.of(base.getRawQuery(), added.getRawQuery())
                .filter(Objects::nonNull)
                .collect(Collectors.joining("&"));
        return URI.create(base.getScheme() + "://" + base.getRawAuthority() + (joined.isEmpty() ? "/" : joined)
                + (query.isEmpty() ? "" : "?" + query));
    }
}
