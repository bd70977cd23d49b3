package io.crossdock.connectors.http;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Guard;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Problems;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An {@code http} connection.
 *
 * @param timeout for one request, from connecting to the reply's last byte
 */
public record HttpSettings(String url, Map<String, String> headers, Duration timeout) {
    private static final Pattern PASSWORD = Pattern.compile("//[^/?]*@|[?&;]password=", Pattern.CASE_INSENSITIVE);
    private static final Pattern HEADER_NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Pattern HEADER_VALUE = Pattern.compile("[\\t -~]*");
    private static final Pattern OWN_HEADERS = Pattern.compile(
            "host|connection|upgrade|expect|transfer-encoding|content-length|idempotency-key|crossdock-.*",
            Pattern.CASE_INSENSITIVE);
    private static final int SHORTEST_SECRET = 6;

    public HttpSettings {
        headers = requireNonNullElse(headers, Map.of());
        timeout = requireNonNullElse(timeout, Duration.ofSeconds(30));
    }

    void check(Reach reach, Problems problems) {
        Optional<URI> base = Urls.parse(url).filter(Urls::isWeb);
        if (PASSWORD.matcher(url).find()) {
            problems.at("url")
                    .add(
                            "must not hold a user or a password; put Authorization in 'headers', which are stored encrypted");
        } else if (base.isEmpty()) {
            problems.at("url").add("must be like https://HOST/PATH");
        } else {
            new Guard(reach).check(base.get().getHost(), Urls.port(base.get()), problems.at("url"));
        }
        if (timeout.compareTo(Duration.ofHours(1)) > 0) {
            problems.at("timeout").add("must be at most 1h");
        }
        headers.forEach(
                (name, value) -> checkHeader(name, value, problems.at("headers").at(name)));
    }

    private static void checkHeader(String name, String value, Problems problems) {
        if (!HEADER_NAME.matcher(name).matches()) {
            problems.add("is not a header's name");
        } else if (OWN_HEADERS.matcher(name).matches()) {
            problems.add("is set by the hub");
        } else if (!HEADER_VALUE.matcher(value).matches()) {
            problems.add("must be one line of ASCII text");
        }
    }

    /** A service may quote the credentials that it refuses. */
    String withoutSecrets(String reply) {
        String shown = reply;
        for (String value : headers.values()) {
            String secret = value.strip().substring(value.strip().lastIndexOf(' ') + 1);
            shown = secret.length() < SHORTEST_SECRET ? shown : shown.replace(secret, "***");
        }
        return shown;
    }

    @Override
    public String toString() {
        return "http settings";
    }
}
