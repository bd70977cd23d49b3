package io.crossdock.catalog;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Variables;
import io.crossdock.connectors.Connector;
import io.crossdock.connectors.Connectors;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Set;
import java.util.stream.Collectors;

/** Moves a secret that is written out in a connection into a protected variable, so that no definition holds one. */
@ApplicationScoped
class ConnectionSecrets {
    @Inject
    Connectors connectors;

    @Inject
    Variables variables;

    /** Rewrites the connection's body, and returns whether any secret is new. */
    boolean moveToVariables(Caller caller, String name, ConnectionSpec connection, Problems problems) {
        boolean changed = false;
        for (String setting : connectors
                .find(connection.type())
                .map(Connector::secretSettings)
                .orElse(Set.of())) {
            String key = prefix(name) + setting;
            if (connection.body().get(setting) instanceof ObjectNode several) {
                for (String member : Lists.newArrayList(several.fieldNames())) {
                    changed |= move(caller, several, member, key + "." + plain(member), problems.at(setting));
                }
            } else if (connection.body().hasNonNull(setting)) {
                changed |= move(caller, connection.body(), setting, key, problems);
            }
        }
        return changed;
    }

    /** Removes the variables that were made for a connection. */
    void forget(Caller caller, Definition removed) {
        Set<String> used = Connections.VARIABLE
                .matcher(removed.body)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
        variables.list(caller).stream()
                .filter(variable ->
                        used.contains(variable.key()) && variable.key().startsWith(prefix(removed.name)))
                .forEach(variable -> variables.remove(caller, variable.key()));
    }

    private boolean move(Caller caller, ObjectNode holder, String member, String key, Problems problems) {
        String secret = holder.path(member).textValue();
        if (secret == null) {
            problems.at(member).add("must be text; put it in quotes");
            return false;
        }
        if (Connections.VARIABLE.matcher(secret).find()) {
            return false;
        }
        holder.put(member, "${variables." + key + "}");
        boolean same = holds(caller, key, secret);
        variables.set(caller, key, new Variables.Setting(secret, true));
        return !same;
    }

    private boolean holds(Caller caller, String key, String secret) {
        try {
            return variables
                    .reveal(caller.accountId(), key)
                    .filter(old -> old.value().equals(secret))
                    .isPresent();
        } catch (Refusal sealedWithAnotherKey) {
            return false;
        }
    }

    private static String prefix(String connection) {
        return "connections." + connection + ".";
    }

    private static String plain(String member) {
        return Names.isValid(member) ? member : Texts.digest(member);
    }
}
