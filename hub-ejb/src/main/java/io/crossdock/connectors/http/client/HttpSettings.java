package io.crossdock.connectors.http.client;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Guard;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Problems;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An {@code http} connection.
 *
 * @param timeout for one request, from connecting to the reply's last byte
 * @param token a bearer token
 * @param previousSigningSecret signs too, until every receiver has the new secret
 */
public record HttpSettings(
        String url,
        Map<String, String> headers,
        Duration timeout,
        @Nullable String user,
        @Nullable String password,
        @Nullable String token,
        @Nullable OAuth2 oauth2,
        @Nullable String clientSecret,
        @Nullable String signingSecret,
        @Nullable String previousSigningSecret,
        @Nullable RateLimit rateLimit) {
    public static final Set<String> SECRETS =
            Set.of("headers", "password", "token", "clientSecret", "signingSecret", "previousSigningSecret");

    private static final Pattern PASSWORD =
            Pattern.compile("//[^/?]*@|[?&;](password|client_secret)=", Pattern.CASE_INSENSITIVE);

    /** @param parameters further ones for the token request, such as {@code audience} */
    public record OAuth2(
            String tokenUrl,
            String clientId,
            @Nullable String scope,
            Map<String, String> parameters,
            Place credentials) {
        public enum Place {
            HEADER,
            BODY
        }

        public OAuth2 {
            parameters = requireNonNullElse(parameters, Map.of());
            credentials = requireNonNullElse(credentials, Place.HEADER);
        }
    }

    public record RateLimit(int requests, Duration per) {
        public RateLimit {
            per = requireNonNullElse(per, Duration.ofSeconds(1));
        }

        Duration gap() {
            return per.dividedBy(requests);
        }
    }

    public HttpSettings {
        headers = requireNonNullElse(headers, Map.of());
        timeout = requireNonNullElse(timeout, Duration.ofSeconds(30));
    }

    public void check(Reach reach, Problems problems) {
        checkUrl(url, reach, problems.at("url"));
        if (timeout.compareTo(Duration.ofHours(1)) > 0) {
            problems.at("timeout").add("must be at most 1h");
        }
        headers.forEach((name, value) ->
                HeaderRules.check(name, value, problems.at("headers").at(name)));
        checkCredentials(reach, problems);
        Signatures.check(signingSecret, problems.at("signingSecret"));
        Signatures.check(previousSigningSecret, problems.at("previousSigningSecret"));
        if (previousSigningSecret != null && signingSecret == null) {
            problems.at("previousSigningSecret").add("needs a signingSecret");
        }
        if (rateLimit != null && (rateLimit.requests() < 1 || rateLimit.gap().compareTo(Duration.ofMinutes(1)) > 0)) {
            problems.at("rateLimit").add("must allow at least one request a minute");
        }
    }

    private void checkCredentials(Reach reach, Problems problems) {
        long ways = Stream.of(user, token, oauth2).filter(Objects::nonNull).count()
                + headers.keySet().stream()
                        .filter("Authorization"::equalsIgnoreCase)
                        .count();
        if (ways > 1) {
            problems.add("takes only one of user, token, oauth2 and an Authorization header");
        }
        if (user == null ? password != null : user.contains(":")) {
            problems.at("user").add("is required with a password, and cannot hold ':'");
        }
        if (token != null) {
            HeaderRules.check("Authorization", token, problems.at("token"));
        }
        if ((oauth2 == null) != (clientSecret == null)) {
            problems.add("takes oauth2 together with clientSecret");
        }
        if (oauth2 != null) {
            checkUrl(oauth2.tokenUrl(), reach, problems.at("oauth2").at("tokenUrl"));
        }
    }

    private static void checkUrl(String url, Reach reach, Problems problems) {
        Optional<URI> parsed = Urls.parse(url).filter(Urls::isWeb);
        if (PASSWORD.matcher(url).find()) {
            problems.add("must not hold a user or a password; the settings for those are stored encrypted");
        } else if (parsed.isEmpty()) {
            problems.add("must be like https://HOST/PATH");
        } else {
            new Guard(reach).check(parsed.get().getHost(), Urls.port(parsed.get()), problems);
        }
    }

    /** Of a header, the last word: the one before it is a scheme. */
    Stream<String> secrets() {
        return Stream.concat(
                headers.values().stream().map(String::strip).map(value -> value.substring(value.lastIndexOf(' ') + 1)),
                Stream.of(password, token, clientSecret, signingSecret, previousSigningSecret)
                        .filter(Objects::nonNull));
    }

    @Override
    public String toString() {
        return "http settings";
    }
}
