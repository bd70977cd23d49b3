package io.crossdock.web.console.setup;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Definitions;
import io.crossdock.drafting.ConnectionTrials;
import io.crossdock.drafting.Edits;
import io.crossdock.drafting.FirstFiles;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import io.crossdock.web.console.controls.Group;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Creates, changes and removes one definition. */
@ApplicationScoped
public class EditorPages implements Pages {
    /**
     * @param name null for one that is new
     * @param form holds the new name, and the version of what is being changed
     */
    public record Editor(
            Kind kind,
            @Nullable String name,
            Link action,
            Draft draft,
            Form form,
            boolean editable,
            ConnectionTrials.@Nullable Tested tested) {
        public String title() {
            return name == null ? "New " + kind.noun() : name;
        }

        public Link back() {
            return name == null || !kind.hasOverview() ? kind.link() : kind.link(name);
        }
    }

    /** @param topic the one that the connection is for, if the user is on the way to a subscription */
    public record Types(@Nullable String topic) {}

    /** What a form is about. */
    private record Subject(Kind kind, @Nullable String name, JsonNode original, ObjectNode all, Link action) {
        Group form() {
            return kind.form(original);
        }
    }

    @Inject
    Definitions definitions;

    @Inject
    Edits edits;

    @Inject
    FirstFiles firstFiles;

    @Inject
    ConnectionTrials connections;

    @Inject
    Adviser adviser;

    @Override
    public void addTo(Routes routes) {
        routes.get("/setup/new/{section}", this::begin);
        routes.post("/setup/new/{section}", visit -> send(visit, fresh(visit)));
        routes.get("/setup/{section}/{name}", this::open);
        routes.get("/setup/{section}/{name}/edit", this::open);
        routes.post("/setup/{section}/{name}/edit", visit -> send(visit, saved(visit)));
        routes.post("/setup/{section}/{name}/remove", this::remove);
    }

    private Answer begin(Visit visit) {
        Subject subject = fresh(visit);
        String topic = visit.query("topic");
        if (subject.kind() == Kind.CONNECTIONS && subject.original().isEmpty()) {
            return Answer.page("New connection", "setup/types", new Types(topic));
        }
        JsonNode start = switch (subject.kind()) {
            case SUBSCRIPTIONS ->
                topic == null
                        ? subject.original()
                        : firstFiles.subscription(visit.caller(), topic, visit.query("connection"));
            case PUBLICATIONS -> Json.MAPPER.createObjectNode().put("topic", topic);
            case TOPICS ->
                Json.read(
                        "{\"tables\": {\"item\": {\"key\": [\"id\"], \"fields\": {\"id\": \"text\"}}}}",
                        JsonNode.class);
            case ITEM_TABLES ->
                Json.read("{\"fields\": {\"EAN\": \"identifier\", \"TITLE\": \"text\"}}", JsonNode.class);
            default -> subject.original();
        };
        return show(visit, subject, Draft.showing(subject.form(), start, subject.all()), Adviser.Moment.OPENING, null);
    }

    private Answer open(Visit visit) {
        Subject subject = saved(visit);
        visit.form().with("version", Edits.versionOf(subject.original()));
        return show(
                visit,
                subject,
                Draft.showing(subject.form(), subject.original(), subject.all()),
                Adviser.Moment.OPENING,
                null);
    }

    private Answer send(Visit visit, Subject subject) {
        Draft draft = Draft.sent(subject.form(), subject.original(), subject.all(), visit.form());
        return switch (visit.form().value("do")) {
            case "save" -> save(visit, subject, draft);
            case "test" -> test(visit, subject, draft);
            case "check" -> show(visit, subject, draft, Adviser.Moment.TYPING, null);
            default -> show(visit, subject, draft, Adviser.Moment.SENT, null);
        };
    }

    private Answer save(Visit visit, Subject subject, Draft draft) {
        Kind kind = subject.kind();
        String name =
                requireNonNullElse(subject.name(), visit.form().value("name").strip());
        String path = kind.section() + "." + name;
        JsonNode definition = draft.read(path);
        try {
            if (!draft.hasErrors()) {
                if (subject.name() == null) {
                    edits.create(visit.caller(), Edits.document(kind.section(), name, definition));
                } else {
                    edits.replace(
                            visit.caller(),
                            kind.section(),
                            name,
                            definition,
                            visit.form().value("version"));
                }
                return Answer.redirect(next(visit, kind, name))
                        .saying("The " + kind.noun() + " " + name + " is saved.");
            }
        } catch (Refusal refusal) {
            Naming.reject(refusal, List.of(path), visit.form(), draft);
        }
        return show(visit, subject, draft, Adviser.Moment.SENT, null).withStatus(422);
    }

    private static Link next(Visit visit, Kind kind, String name) {
        if (kind == Kind.CONNECTIONS && visit.query("topic") != null) {
            return Kind.SUBSCRIPTIONS
                    .newOne()
                    .with("topic", visit.query("topic"))
                    .with("connection", name);
        }
        return kind.hasOverview() ? kind.link(name) : kind.link();
    }

    private Answer test(Visit visit, Subject subject, Draft draft) {
        JsonNode definition = draft.read("trial");
        try {
            ConnectionTrials.Tested tested = subject.name() != null && definition.equals(subject.original())
                    ? connections.saved(visit.caller(), subject.name())
                    : connections.unsaved(visit.caller(), definition);
            return show(visit, subject, draft, Adviser.Moment.SENT, tested);
        } catch (Refusal refusal) {
            draft.reject(refusal, "trial.");
            return show(visit, subject, draft, Adviser.Moment.SENT, null).withStatus(422);
        }
    }

    private Answer remove(Visit visit) {
        Kind kind = Kind.of(visit.path("section"));
        definitions.remove(visit.caller(), kind.section(), visit.path("name"));
        return Answer.redirect(kind.link()).saying("The " + kind.noun() + " " + visit.path("name") + " is removed.");
    }

    private Answer show(
            Visit visit,
            Subject subject,
            Draft draft,
            Adviser.Moment moment,
            ConnectionTrials.@Nullable Tested tested) {
        adviser.advise(visit.caller(), subject.kind(), subject.name(), draft, moment);
        Editor editor = new Editor(
                subject.kind(),
                subject.name(),
                subject.action(),
                draft,
                visit.form(),
                visit.caller().may(Permission.ADMINISTER),
                tested);
        return Answer.page(editor.title(), "setup/editor", editor);
    }

    private Subject fresh(Visit visit) {
        visit.caller().require(Permission.ADMINISTER);
        Kind kind = Kind.of(visit.path("section"));
        ObjectNode original = Json.MAPPER.createObjectNode();
        Link action = kind.newOne();
        if (kind == Kind.CONNECTIONS) {
            ConnectionType.named(visit.form().value("type")).ifPresent(type -> original.put("type", type.key()));
            action = action.with("type", visit.query("type")).with("topic", visit.query("topic"));
        }
        return new Subject(kind, null, original, definitions.export(visit.caller()), action);
    }

    private Subject saved(Visit visit) {
        Kind kind = Kind.of(visit.path("section"));
        String name = visit.path("name");
        ObjectNode all = definitions.export(visit.caller());
        return new Subject(
                kind, name, kind.find(all, name), all, kind.link(name).below("edit"));
    }
}
