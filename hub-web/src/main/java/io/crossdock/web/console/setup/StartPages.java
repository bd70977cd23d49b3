package io.crossdock.web.console.setup;

import static io.crossdock.web.console.controls.Member.card;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Definitions;
import io.crossdock.drafting.Edits;
import io.crossdock.drafting.FirstFiles;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Names;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.DataFiles;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import io.crossdock.web.console.controls.Control;
import io.crossdock.web.console.controls.Group;
import io.crossdock.web.console.controls.Spot;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;

/** From a first file to a first delivery, in three steps. */
@ApplicationScoped
public class StartPages implements Pages {
    private static final Group PROPOSAL =
            Group.of(card("What the hub found in your file", TopicForm.TYPE, TopicForm.TABLES));

    /** @param form holds the names, and carries the file's link, the proposal and its notes along */
    public record Review(Draft draft, Form form) {}

    public record Destination(String topic, List<String> connections, Form form) {}

    @Inject
    FirstFiles firstFiles;

    @Inject
    Definitions definitions;

    @Inject
    DataFiles files;

    @Override
    public void addTo(Routes routes) {
        routes.get("/setup/start", this::ask);
        routes.post("/setup/start", visit -> visit.submit(form -> propose(visit), form -> ask(visit)));
        routes.post("/setup/start/publish", this::publish);
        routes.get("/setup/start/deliver/{topic}", this::destination);
        routes.post(
                "/setup/start/deliver/{topic}",
                visit -> visit.submit(form -> deliver(visit), form -> destination(visit)));
    }

    private Answer ask(Visit visit) {
        visit.caller().require(Permission.ADMINISTER);
        return Answer.page("Start from a file", "setup/start", visit.form());
    }

    private Answer propose(Visit visit) throws IOException {
        Visit.File file = files.chosen(visit);
        FirstFiles.Proposed proposed = firstFiles.propose(visit.caller(), file.name(), file.upload());
        Form form = new Form()
                .with("name", proposed.name())
                .with("application", proposed.name() + "-publisher")
                .with("stored", proposed.file())
                .with("proposal", Json.write(proposed.proposal()))
                .withAll("notes", proposed.proposal().notes());
        return review(
                Draft.showing(
                        PROPOSAL, Json.MAPPER.valueToTree(proposed.proposal().topic()), Control.none()),
                form);
    }

    private Answer publish(Visit visit) {
        Form form = visit.form();
        JsonNode proposal = Documents.parse(form.value("proposal").getBytes(UTF_8));
        Draft draft = Draft.sent(PROPOSAL, proposal.path("topic"), Control.none(), form);
        if (!form.value("do").equals("save")) {
            return review(draft, form);
        }
        String name = form.value("name").strip();
        JsonNode topic = draft.read("topics." + name);
        try {
            String application = form.at("application", () -> Names.checked(form.required("application")));
            if (!draft.hasErrors()) {
                firstFiles.publish(
                        visit.caller(),
                        new FirstFiles.Accepted(
                                form.value("stored"), name, application, topic, recordSets(proposal, draft)));
                return Answer.redirect(Link.to("setup", "start", "deliver", name))
                        .saying("Your file is published as " + name + ".");
            }
        } catch (Refusal refusal) {
            if (Names.isValid(form.value("application").strip())) {
                Naming.reject(refusal, List.of("topics." + name, "publications." + name), form, draft);
            } else {
                form.reject(refusal, "");
            }
        }
        return review(draft, form).withStatus(422);
    }

    /** The proposed ones of the tables that are left, under the names that those have now. */
    private static ArrayNode recordSets(JsonNode proposal, Draft draft) {
        List<String> proposed = Parts.keys(proposal.at("/topic/tables")).toList();
        Spot tables = draft.root().at("tables");
        ArrayNode sets = Json.MAPPER.createArrayNode();
        for (JsonNode set : proposal.path("recordSets")) {
            String row = Integer.toString(proposed.indexOf(set.path("table").asText()));
            if (tables.texts().contains(row) && set instanceof ObjectNode object) {
                sets.add(object.deepCopy()
                        .put("table", tables.at(row).at("k").text().strip()));
            }
        }
        return sets;
    }

    private static Answer review(Draft draft, Form form) {
        return Answer.page("Check the topic", "setup/review", new Review(draft, form));
    }

    private Answer destination(Visit visit) {
        visit.caller().require(Permission.ADMINISTER);
        JsonNode all = definitions.export(visit.caller());
        String topic = visit.path("topic");
        Kind.TOPICS.find(all, topic);
        if (!visit.form().names().contains("name")) {
            visit.form().with("name", topic + "-files");
        }
        return Answer.page(
                "Deliver it",
                "setup/deliver",
                new Destination(topic, Parts.keys(all.path("connections")).toList(), visit.form()));
    }

    private Answer deliver(Visit visit) {
        String name = visit.form().at("name", () -> Names.checked(visit.form().required("name")));
        try {
            firstFiles.deliverAsFiles(
                    visit.caller(), visit.path("topic"), name, visit.form().required("format"));
        } catch (Refusal refusal) {
            throw refusal.getMessage().contains(Edits.TAKEN) ? Form.refusal("name", Edits.TAKEN) : refusal;
        }
        return Answer.redirect(Kind.SUBSCRIPTIONS.link(name))
                .saying("All set. This subscription gets your file now, and each later one as it is published.");
    }
}
