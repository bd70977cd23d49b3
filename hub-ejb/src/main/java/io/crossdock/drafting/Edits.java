package io.crossdock.drafting;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Accounts;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Definitions;
import io.crossdock.platform.Json;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Saves definitions for someone who has been looking at a form, and so must not replace what that did not show. */
@ApplicationScoped
public class Edits {
    public static final String TAKEN = "This name is taken";

    @Inject
    Definitions definitions;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    /** Differs whenever the definition does. */
    public static String versionOf(JsonNode definition) {
        return Texts.digest(definition.toString());
    }

    /** Refuses a name that is taken. */
    public void create(Caller caller, ObjectNode document) {
        applyIf(caller, document, saved -> {
            Problems problems = new Problems();
            document.properties()
                    .forEach(section -> section.getValue().fieldNames().forEachRemaining(name -> {
                        if (saved.path(section.getKey()).has(name)) {
                            problems.at(section.getKey()).at(name).add(TAKEN);
                        }
                    }));
            problems.refuseIfAny();
        });
    }

    /** Refuses if the definition is no longer of this version. */
    public void replace(Caller caller, String section, String name, JsonNode definition, String version) {
        applyIf(caller, document(section, name, definition), saved -> {
            if (!versionOf(saved.path(section).path(name)).equals(version)) {
                throw Refusal.conflict("Someone else has changed '" + name
                        + "' since you opened it. Open it again to see their changes");
            }
        });
    }

    public static ObjectNode document(String section, String name, JsonNode definition) {
        ObjectNode document = Json.MAPPER.createObjectNode();
        document.putObject(section).set(name, definition);
        return document;
    }

    private void applyIf(Caller caller, ObjectNode document, Consumer<ObjectNode> precondition) {
        caller.require(Permission.ADMINISTER);
        transactions.run(() -> {
            accounts.lock(caller.accountId());
            ObjectNode saved = definitions.export(caller);
            precondition.accept(saved);
            definitions.apply(caller, withApplications(document, saved));
        });
    }

    /** An application is only a name, so one that a form names for the first time comes with it. */
    private static ObjectNode withApplications(ObjectNode document, ObjectNode saved) {
        ObjectNode whole = document.deepCopy();
        Stream.of("publications", "subscriptions")
                .flatMap(section -> document.path(section).valueStream())
                .map(definition -> definition.path("application").asText())
                .filter(name ->
                        Names.isValid(name) && !saved.path("applications").has(name))
                .forEach(name -> whole.withObjectProperty("applications").withObjectProperty(name));
        return whole;
    }
}
