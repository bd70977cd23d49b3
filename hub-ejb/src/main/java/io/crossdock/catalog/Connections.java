package io.crossdock.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.base.Throwables;
import io.crossdock.accounts.Accounts;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Variables;
import io.crossdock.connectors.Connection;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Connectors;
import io.crossdock.connectors.Reach;
import io.crossdock.messaging.Rejection;
import io.crossdock.platform.Outages;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.scheduling.Lease;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes connections ready for use, and keeps their secrets out of what is said about them. */
@ApplicationScoped
public class Connections {
    static final Pattern VARIABLE = Pattern.compile("\\$\\{variables\\.([^}]*)}");
    private static final Logger LOG = Logger.getLogger(Connections.class.getName());

    record Resolved(Connection connection, List<String> secrets) {
        String redact(String message) {
            String redacted = message;
            for (String secret : secrets) {
                redacted = redacted.replace(secret, "***").replace(URLEncoder.encode(secret, UTF_8), "***");
            }
            return redacted;
        }

        @Override
        public String toString() {
            return connection.toString();
        }
    }

    @Inject
    Variables variables;

    @Inject
    Accounts accounts;

    @Inject
    Connectors connectors;

    /** Checks the settings, without connecting. */
    public void check(Catalog catalog, ConnectionSpec spec, Problems problems) {
        if (connectors.find(spec.type()).isEmpty()) {
            problems.at("type").add("must be one of " + String.join(", ", connectors.types()));
            return;
        }
        try {
            Resolved resolved = resolve(catalog, spec);
            Problems found = new Problems();
            connectors.check(resolved.connection(), found);
            found.all()
                    .forEach(problem -> (problem.path().isEmpty() ? problems : problems.at(problem.path()))
                            .add(resolved.redact(problem.message())));
        } catch (Refusal missingVariable) {
            problems.add(missingVariable.getMessage());
        }
    }

    /** A failure of the other side comes out as a {@link ConnectorFailure} whose message is safe to show. */
    public <T> T use(Catalog catalog, String name, Function<Connection, T> work) {
        return use(catalog, name, (connection, redaction) -> work.apply(connection));
    }

    /** The work also gets a way to blank the connection's secrets in what it keeps. */
    public <T> T use(Catalog catalog, String name, BiFunction<Connection, UnaryOperator<String>, T> work) {
        return use(resolve(catalog, name), work);
    }

    /** With a connection that need not be saved. */
    public <T> T use(Catalog catalog, ConnectionSpec spec, Function<Connection, T> work) {
        return use(resolve(catalog, spec), (connection, redaction) -> work.apply(connection));
    }

    private static <T> T use(Resolved resolved, BiFunction<Connection, UnaryOperator<String>, T> work) {
        try {
            return work.apply(resolved.connection(), resolved::redact);
        } catch (Rejection | Lease.Lost ofTheHub) {
            throw ofTheHub;
        } catch (ConnectorFailure | Refusal e) {
            throw new ConnectorFailure(resolved.redact(String.valueOf(e.getMessage())))
                    .notBefore(e instanceof ConnectorFailure failure ? failure.retryAfter() : Duration.ZERO);
        } catch (RuntimeException e) {
            if (Outages.isOutage(e)) {
                throw e;
            }
            LOG.log(Level.WARNING, resolved.redact(Throwables.getStackTraceAsString(e)));
            throw new ConnectorFailure(resolved.redact(e.toString()));
        }
    }

    Resolved resolve(Catalog catalog, String name) {
        return resolve(
                catalog, catalog.find(ConnectionSpec.class, name).orElseThrow().spec());
    }

    Resolved resolve(Catalog catalog, ConnectionSpec spec) {
        List<String> secrets = new ArrayList<>();
        JsonNode settings = filled(spec.body().deepCopy().without("type"), key -> {
            Variables.Revealed variable = variables
                    .reveal(catalog.accountId(), key)
                    .orElseThrow(() -> Refusal.invalid("The variable '" + key + "' is not set"));
            if (variable.secret() && !variable.value().isEmpty()) {
                secrets.add(variable.value());
            }
            return variable.value();
        });
        secrets.sort(Comparator.comparingInt(String::length).reversed());
        boolean trusted = catalog.account().equals(Caller.MAIN_ACCOUNT);
        Reach reach =
                new Reach(catalog.account(), trusted, trusted ? List.of() : accounts.allowedHosts(catalog.accountId()));
        return new Resolved(new Connection(spec.type(), settings, reach), secrets);
    }

    private static JsonNode filled(JsonNode node, UnaryOperator<String> variable) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(member -> member.setValue(filled(member.getValue(), variable)));
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size()).forEach(i -> array.set(i, filled(array.get(i), variable)));
        } else if (node.isTextual()) {
            return TextNode.valueOf(VARIABLE.matcher(node.textValue())
                    .replaceAll(match -> Matcher.quoteReplacement(variable.apply(match.group(1)))));
        }
        return node;
    }
}
