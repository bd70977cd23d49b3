package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Guard;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Problems;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code jdbc} connection.
 *
 * @param options properties of the driver
 * @param timeout for one statement
 */
public record JdbcSettings(
        String url, String user, @Nullable String password, Map<String, String> options, Duration timeout) {
    record Host(String name, int port) {}

    private static final Pattern URL = Pattern.compile("jdbc:(?:postgresql|mariadb)://([^/?]{1,1000})/[^/?]*(\\?.*)?");
    private static final Pattern HOST = Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?");
    private static final Pattern PASSWORD = Pattern.compile("//[^?]*@|[?&;]\\w*password=", Pattern.CASE_INSENSITIVE);
    private static final Pattern LOCAL_INFILE = Pattern.compile("allowLocalInfile", Pattern.CASE_INSENSITIVE);
    private static final Duration GRACE = Duration.ofSeconds(2);
    private static final String FORM =
            "must be like jdbc:postgresql://HOST:5432/DATABASE or jdbc:mariadb://HOST:3306/DATABASE";
    private static final String USE_PASSWORD = "must not hold a password; use 'password', which is stored encrypted";
    private static final String NO_OPTIONS = "only the operator's account can set driver options";

    public JdbcSettings {
        options = requireNonNullElse(options, Map.of());
        timeout = requireNonNullElse(timeout, Duration.ofMinutes(30));
    }

    /** How long the hub waits for the server, whose own timeout comes first since its error says more. */
    Duration silence() {
        return timeout.plus(GRACE);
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
            hosts().forEach(host -> checkHost(host, reach, problems.at("url")));
        }
        if (LOCAL_INFILE.matcher(url + options.keySet()).find()) {
            problems.add("must not set allowLocalInfile, which lets the server read the hub's files");
        }
        if (timeout.compareTo(Duration.ofDays(1)) > 0) {
            problems.at("timeout").add("must be at most 1d");
        }
        options.keySet()
                .forEach(name -> checkOption(name, reach, problems.at("options").at(name)));
    }

    /** Of a url that has passed the check. */
    List<Host> hosts() {
        Matcher parts = URL.matcher(url);
        return parts.matches()
                ? Stream.of(parts.group(1).split(",", -1)).map(this::host).toList()
                : List.of();
    }

    /** What both drivers call by the same names. */
    Properties login() {
        Properties properties = new Properties();
        properties.put("user", user);
        // Without a password, PostgreSQL's driver would look in the .pgpass of the hub's own user.
        properties.put("password", requireNonNullElse(password, ""));
        properties.put("tcpKeepAlive", "true");
        return properties;
    }

    /** With the port 0 if it is malformed. */
    private Host host(String hostAndPort) {
        Matcher host = HOST.matcher(hostAndPort);
        if (!host.matches()) {
            return new Host(hostAndPort, 0);
        }
        return new Host(
                host.group(1), host.group(2) == null ? Dialect.of(url).defaultPort() : Integer.parseInt(host.group(2)));
    }

    private static void checkHost(Host host, Reach reach, Problems problems) {
        if (host.port() < 1 || host.port() > 65_535) {
            problems.add(FORM);
        } else {
            new Guard(reach).check(host.name(), host.port(), problems);
        }
    }

    private void checkOption(String name, Reach reach, Problems problems) {
        if (!reach.trusted()) {
            problems.add(NO_OPTIONS);
        } else if (name.equals("password")) {
            problems.add(USE_PASSWORD);
        } else if (!Dialect.of(url).hasOption(name)) {
            problems.add("is not an option of this database's driver");
        }
    }

    @Override
    public String toString() {
        return "jdbc settings";
    }
}
