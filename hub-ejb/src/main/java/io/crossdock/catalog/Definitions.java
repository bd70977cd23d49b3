package io.crossdock.catalog;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Accounts;
import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Applies, exports and removes definitions. A document is applied whole or not at all. */
@ApplicationScoped
public class Definitions {
    public enum Change {
        CREATED,
        UPDATED,
        UNCHANGED
    }

    public record Entry(String section, String name, Change change) {}

    public record Applied(boolean dryRun, List<Entry> changes) {}

    /** What a document would do, with the exports from before and after. */
    public record Rehearsal(ObjectNode before, List<Entry> changes, ObjectNode after) {}

    /** Leaves the transaction, so that it is rolled back. */
    private static final class DryRunEnded extends RuntimeException {
        private static final long serialVersionUID = 1L;
        private final transient Rehearsal rehearsal;

        DryRunEnded(Rehearsal rehearsal) {
            this.rehearsal = rehearsal;
        }
    }

    @Inject
    EntityManager entities;

    @Inject
    Transactions transactions;

    @Inject
    Accounts accounts;

    @Inject
    Catalogs catalogs;

    @Inject
    Sections sections;

    @Inject
    ConnectionSecrets secrets;

    @Inject
    TopicVersions versions;

    @Inject
    CatalogReview review;

    @Inject
    Audit audit;

    public Applied apply(Caller caller, JsonNode document) {
        return new Applied(false, transactions.call(() -> save(caller, document)));
    }

    /** Does all that applying does, so it is refused for the same reasons. */
    public Applied dryRun(Caller caller, JsonNode document) {
        return new Applied(true, rehearse(caller, document).changes());
    }

    public Rehearsal rehearse(Caller caller, JsonNode document) {
        try {
            return transactions.call(() -> {
                begin(caller);
                throw new DryRunEnded(new Rehearsal(export(caller), save(caller, document), export(caller)));
            });
        } catch (DryRunEnded ended) {
            return ended.rehearsal;
        }
    }

    public ObjectNode export(Caller caller) {
        caller.require(Permission.INSPECT);
        List<Definition> rows = catalogs.rows(caller.accountId());
        ObjectNode document = Json.MAPPER.createObjectNode();
        for (Section<?> section : sections.all()) {
            rows.stream()
                    .filter(row -> !row.removed && row.section.equals(section.name()))
                    .forEach(row -> document.withObjectProperty(row.section)
                            .set(row.name, Json.read(row.body, JsonNode.class)));
        }
        return document;
    }

    public void remove(Caller caller, String section, String name) {
        transactions.run(() -> {
            Catalog before = begin(caller);
            List<Definition> rows = catalogs.rows(caller.accountId());
            Definition row =
                    find(rows, section, name).orElseThrow(() -> Refusal.notFound("definition", section + "/" + name));
            row.removed = true;
            secrets.forget(caller, row);
            audit.record(caller, Audit.Kind.DEFINITION, "removed", section + "/" + name);
            try {
                finish(caller, before, rows, List.of(row));
            } catch (Refusal inUse) {
                throw Refusal.conflict("'" + name + "' cannot be removed. " + inUse.getMessage());
            }
        });
    }

    private List<Entry> save(Caller caller, JsonNode document) {
        Catalog before = begin(caller);
        Problems problems = new Problems();
        checkOutline(document, problems);
        List<Definition> rows = new ArrayList<>(catalogs.rows(caller.accountId()));
        List<Definition> changed = new ArrayList<>();
        List<Entry> entries = new ArrayList<>();
        for (Section<?> section : sections.all()) {
            for (Map.Entry<String, JsonNode> given :
                    document.path(section.name()).properties()) {
                Optional<Definition> existing = find(rows, section.name(), given.getKey());
                Definition row =
                        existing.orElseGet(() -> new Definition(caller.accountId(), section.name(), given.getKey()));
                boolean differs = write(
                        caller,
                        section,
                        row,
                        given.getValue(),
                        problems.at(row.section).at(row.name));
                if (differs) {
                    changed.add(row);
                    audit.record(
                            caller,
                            Audit.Kind.DEFINITION,
                            existing.isEmpty() ? "created" : "changed",
                            row.section + "/" + row.name);
                }
                if (existing.isEmpty()) {
                    rows.add(row);
                }
                entries.add(new Entry(
                        row.section,
                        row.name,
                        existing.isEmpty() ? Change.CREATED : differs ? Change.UPDATED : Change.UNCHANGED));
            }
        }
        problems.refuseIfAny();
        finish(caller, before, rows, changed);
        return entries;
    }

    /** Returns whether anything changed. */
    private boolean write(Caller caller, Section<?> section, Definition row, JsonNode given, Problems problems) {
        if (!Names.isValid(row.name)) {
            problems.add(Names.RULE);
            return false;
        }
        JsonNode body = given.isNull() ? Json.MAPPER.createObjectNode() : given.deepCopy();
        Optional<?> spec = Documents.bind(body, section.specType(), problems);
        if (spec.isEmpty()) {
            return false;
        }
        boolean newSecret = spec.get() instanceof ConnectionSpec connection
                && secrets.moveToVariables(caller, row.name, connection, problems);
        if (spec.get() instanceof ConnectionSpec connection) {
            body = connection.body();
        }
        if (body.toString().equals(row.body)) {
            return newSecret;
        }
        String oldBody = row.body;
        row.body = body.toString();
        entities.persist(row);
        if (spec.get() instanceof TopicSpec topic) {
            versions.save(row, oldBody.isEmpty() ? null : Json.read(oldBody, TopicSpec.class), topic, problems);
        }
        return true;
    }

    private Catalog begin(Caller caller) {
        caller.require(Permission.ADMINISTER);
        accounts.lock(caller.accountId());
        return catalogs.of(caller);
    }

    private void finish(Caller caller, Catalog before, List<Definition> rows, List<Definition> changed) {
        if (!changed.isEmpty()) {
            entities.flush();
            review.review(caller, before, new Catalog(caller.accountId(), caller.account(), rows, sections), changed);
            catalogs.outdate(caller.accountId());
        }
    }

    private void checkOutline(JsonNode document, Problems problems) {
        String known = sections.all().stream().map(Section::name).collect(Collectors.joining(", "));
        if (!document.isObject()) {
            problems.add("A definitions document has sections at its top: " + known);
        }
        for (Map.Entry<String, JsonNode> section : document.properties()) {
            if (sections.named(section.getKey()).isEmpty()) {
                problems.at(section.getKey()).add("unknown key; known here: " + known);
            } else if (!section.getValue().isObject() && !section.getValue().isNull()) {
                problems.at(section.getKey()).add("must be a set of names and their definitions");
            }
        }
    }

    private static Optional<Definition> find(List<Definition> rows, String section, String name) {
        return rows.stream()
                .filter(row -> !row.removed && row.name.equals(name) && row.section.equals(section))
                .findFirst();
    }
}
