package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Guard;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Problems;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGProperty;

/**
 * A {@code jdbc} connection.
 *
 * @param options properties of the driver
 * @param timeout for one statement
 */
public record JdbcSettings(
        String url, String user, @Nullable String password, Map<String, String> options, Duration timeout) {
    private static final Pattern URL = Pattern.compile("jdbc:postgresql://([^/?]{1,1000})/[^/?]*(\\?.*)?");
    private static final Pattern HOST = Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?");
    private static final Pattern PASSWORD = Pattern.compile("//[^?]*@|[?&;]\\w*password=", Pattern.CASE_INSENSITIVE);
    private static final String FORM = "must be like jdbc:postgresql://HOST:5432/DATABASE";
    private static final String USE_PASSWORD = "must not hold a password; use 'password', which is stored encrypted";
    private static final String NO_OPTIONS = "only the operator's account can set driver options";

    public JdbcSettings {
        options = requireNonNullElse(options, Map.of());
        timeout = requireNonNullElse(timeout, Duration.ofMinutes(30));
    }

    void check(Reach reach, Problems problems) {
        Matcher parts = URL.matcher(url);
        if (PASSWORD.matcher(url).find()) {
            problems.at("url").add(USE_PASSWORD);
        } else if (!parts.matches()) {
            problems.at("url").add(FORM);
        } else if (parts.group(2) != null && !reach.trusted()) {
            problems.at("url").add(NO_OPTIONS);
        } else {
            Stream.of(parts.group(1).split(",", -1)).forEach(host -> checkHost(host, reach, problems.at("url")));
        }
        if (timeout.compareTo(Duration.ofDays(1)) > 0) {
            problems.at("timeout").add("must be at most 1d");
        }
        options.keySet()
                .forEach(name -> checkOption(name, reach, problems.at("options").at(name)));
    }

    private static void checkHost(String hostAndPort, Reach reach, Problems problems) {
        Matcher host = HOST.matcher(hostAndPort);
        int port = host.matches() ? Integer.parseInt(requireNonNullElse(host.group(2), "5432")) : 0;
        if (port < 1 || port > 65_535) {
            problems.add(FORM);
        } else {
            new Guard(reach).check(host.group(1), port, problems);
        }
    }

    private static void checkOption(String name, Reach reach, Problems problems) {
        if (!reach.trusted()) {
            problems.add(NO_OPTIONS);
        } else if (name.equals("password")) {
            problems.add(USE_PASSWORD);
        } else if (PGProperty.forName(name) == null) {
            problems.add("is not an option of the PostgreSQL driver");
        }
    }

    @Override
    public String toString() {
        return "jdbc settings";
    }
}
