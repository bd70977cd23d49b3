package io.crossdock.drafting;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.ConnectionSpec;
import io.crossdock.catalog.Definitions;
import io.crossdock.catalog.Topic;
import io.crossdock.jobs.files.JobFiles;
import io.crossdock.platform.Json;
import io.crossdock.platform.Names;
import io.crossdock.platform.Refusal;
import io.crossdock.publishing.Proposals;
import io.crossdock.publishing.Publisher;
import io.crossdock.publishing.Upload;
import io.crossdock.records.Table;
import io.crossdock.records.inference.Proposal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Leads from a file to a published topic. The file waits among the hub's files while its proposal is looked at. */
@ApplicationScoped
public class FirstFiles {
    /** @param file the link by which the file is published later */
    public record Proposed(String file, String name, Proposal proposal) {}

    /**
     * @param name of both the topic and its publication
     * @param topic a field's {@code renamedFrom} is its column in the file
     */
    public record Accepted(String file, String name, String application, JsonNode topic, ArrayNode recordSets) {}

    @Inject
    JobFiles files;

    @Inject
    Proposals proposals;

    @Inject
    Definitions definitions;

    @Inject
    Edits edits;

    @Inject
    Publisher publisher;

    @Inject
    Catalogs catalogs;

    public Proposed propose(Caller caller, String fileName, Upload upload) {
        caller.require(Permission.ADMINISTER);
        String file = files.upload(caller, "sample", upload.contentType(), upload.stream())
                .url();
        String name = nameOf(fileName);
        return new Proposed(file, name, proposals.from(caller, reopened(file, name)));
    }

    /** Returns the publication's event. If the file does not fit, both are removed, so that the name can be used again. */
    public long publish(Caller caller, Accepted accepted) {
        String name = accepted.name();
        Upload upload = reopened(accepted.file(), null);
        ObjectNode document = Edits.document("topics", name, accepted.topic());
        ObjectNode publication = document.putObject("publications")
                .putObject(name)
                .put("application", accepted.application())
                .put("topic", name);
        ArrayNode sets = withRenames(accepted);
        if (!sets.isEmpty()) {
            publication.set("recordSets", sets);
        }

        edits.create(caller, document);
        try {
            return publisher.publish(caller, name, upload, Json.MAPPER.createObjectNode(), null);
        } catch (Refusal unfit) {
            definitions.remove(caller, "publications", name);
            definitions.remove(caller, "topics", name);
            throw unfit;
        }
    }

    /** The start of a subscription that gets what the topic holds already, with a plan for each table that needs one. */
    public ObjectNode subscription(Caller caller, String topicName, @Nullable String connection) {
        caller.require(Permission.ADMINISTER);
        Catalog catalog = catalogs.of(caller);
        Topic topic = catalog.topic(topicName);
        String type = Optional.ofNullable(connection)
                .flatMap(name -> catalog.find(ConnectionSpec.class, name))
                .map(found -> found.spec().type())
                .orElse("");
        ObjectNode subscription = Json.MAPPER
                .createObjectNode()
                .put("topic", topicName)
                .put("connection", connection)
                .put(
                        "startFrom",
                        topic.schema().tables().stream().allMatch(topic::keepsStateOf) ? "state" : "retained");
        for (Table table : topic.schema().tables()) {
            if (table.parent() == null || !List.of("http", "jms").contains(type)) {
                ObjectNode plan =
                        subscription.withArrayProperty("plans").addObject().put("table", table.name());
                if (type.equals("jdbc")) {
                    plan.put("into", table.name()).put("createTable", true);
                }
            }
        }
        return subscription;
    }

    /** Defines an application, a folder and a subscription of this name, which writes a file for each table. */
    public void deliverAsFiles(Caller caller, String topicName, String name, String extension) {
        ObjectNode subscription =
                subscription(caller, topicName, null).put("application", name).put("connection", name);
        Topic topic = catalogs.of(caller).topic(topicName);
        for (JsonNode plan : subscription.path("plans")) {
            Table table = topic.schema().table(plan.path("table").asText());
            ((ObjectNode) plan)
                    .put("into", table.name() + (topic.keepsStateOf(table) ? "." : "-{sequence}-{event}.") + extension);
        }
        ObjectNode document = Edits.document("subscriptions", name, subscription);
        document.putObject("connections").putObject(name).put("type", "folder").put("path", name);
        edits.create(caller, document);
    }

    /** So that this file, and later ones like it, still fill the fields that were given other names. */
    private static ArrayNode withRenames(Accepted accepted) {
        Map<String, ObjectNode> sets = new LinkedHashMap<>();
        accepted.recordSets().forEach(set -> sets.put(set.path("table").asText(), set.deepCopy()));
        accepted.topic()
                .path("tables")
                .forEachEntry((table, spec) -> spec.path("fields").forEachEntry((field, written) -> {
                    if (written.has("renamedFrom")) {
                        accepted.topic()
                                .path("tables")
                                .fieldNames()
                                .forEachRemaining(each -> sets.putIfAbsent(
                                        each, Json.MAPPER.createObjectNode().put("table", each)));
                        requireNonNull(sets.get(table))
                                .withObjectProperty("map")
                                .put(
                                        field,
                                        References.to(
                                                written.path("renamedFrom").asText()));
                    }
                }));
        return Json.MAPPER.createArrayNode().addAll(sets.values());
    }

    private Upload reopened(String file, @Nullable String table) {
        JobFiles.Stored stored = files.find(file, 0);
        return new Upload(
                files.open(stored),
                stored.description().size(),
                stored.description().mediaType(),
                table);
    }

    private static String nameOf(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT)
                .replaceFirst("\\..*", "")
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return Names.isValid(name) ? name : "sample";
    }
}
