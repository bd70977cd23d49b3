package io.crossdock.web.console.setup;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Tab;
import io.crossdock.web.console.controls.Group;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sections of the definitions that are set up here, in the words that the pages use for them. */
public enum Kind {
    TOPICS("topics", "topic", "Topics", "A kind of data, such as products or orders, and its fields."),
    PUBLICATIONS("publications", "publication", "Publications", "How one application's data gets into a topic."),
    SUBSCRIPTIONS(
            "subscriptions", "subscription", "Subscriptions", "Who gets a topic's data, when, and in what shape."),
    CONNECTIONS(
            "connections",
            "connection",
            "Connections",
            "The databases, web services and folders that the hub reaches."),
    APPLICATIONS("applications", "application", "Applications", "The systems that publish and subscribe."),
    LOOKUPS("lookups", "look-up table", "Look-up tables", "Translate your codes into a subscriber's."),
    STATUSES("statuses", "status", "Statuses", "Your own names for where an event stands."),
    ITEM_TABLES(
            "itemTables",
            "item table",
            "Item tables",
            "Products or other items that people edit, and share with suppliers."),
    ITEM_RECORD_SETS(
            "itemRecordSets", "file layout", "File layouts", "Saved ways to read your own files into an item table."),
    JOBS("jobs", "job schedule", "Job schedules", "When each job runs, in which pipeline, and who else may run it."),
    PIPELINES("pipelines", "pipeline", "Pipelines", "Queues in which jobs take turns.");

    /** Kinds that belong together. */
    public enum Family {
        FLOW("How data flows"),
        REFERENCE("Names and codes"),
        PEOPLE("Items and jobs");

        private final String title;

        Family(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        public List<Kind> kinds() {
            return switch (this) {
                case FLOW -> List.of(PUBLICATIONS, TOPICS, SUBSCRIPTIONS, CONNECTIONS);
                case REFERENCE -> List.of(APPLICATIONS, LOOKUPS, STATUSES);
                case PEOPLE -> List.of(ITEM_TABLES, ITEM_RECORD_SETS, JOBS, PIPELINES);
            };
        }
    }

    private final String section;
    private final String noun;
    private final String title;
    private final String about;

    Kind(String section, String noun, String title, String about) {
        this.section = section;
        this.noun = noun;
        this.title = title;
        this.about = about;
    }

    public static Optional<Kind> named(String section) {
        return Stream.of(values()).filter(kind -> kind.section.equals(section)).findFirst();
    }

    static Kind of(String section) {
        return named(section).orElseThrow(() -> Refusal.notFound("section", section));
    }

    JsonNode find(JsonNode definitions, String name) {
        if (!definitions.path(section).has(name)) {
            throw Refusal.notFound(noun, name);
        }
        return definitions.path(section).path(name);
    }

    public Link link() {
        return Link.to("setup", section);
    }

    public Link link(String name) {
        return link().below(name);
    }

    public Link newOne() {
        return Link.to("setup", "new", section);
    }

    public List<Tab> trail() {
        return List.of(new Tab("Set-up", Link.to("setup")), new Tab(title, link()));
    }

    /** Whether one has a page besides its form. */
    boolean hasOverview() {
        return this == TOPICS || this == PUBLICATIONS || this == SUBSCRIPTIONS;
    }

    /** Whether its form has notes that follow what is typed. */
    public boolean isAdvised() {
        return this == PUBLICATIONS || this == SUBSCRIPTIONS || this == ITEM_TABLES || this == JOBS;
    }

    public String icon() {
        return switch (this) {
            case TOPICS -> "collection";
            case PUBLICATIONS -> "box-arrow-in-right";
            case SUBSCRIPTIONS -> "box-arrow-right";
            case CONNECTIONS -> "plug";
            case APPLICATIONS -> "window-stack";
            case LOOKUPS -> "translate";
            case STATUSES -> "flag";
            case ITEM_TABLES -> "table";
            case ITEM_RECORD_SETS -> "file-earmark-spreadsheet";
            case JOBS -> "calendar-week";
            case PIPELINES -> "list-ol";
        };
    }

    public String section() {
        return section;
    }

    public String noun() {
        return noun;
    }

    public String title() {
        return title;
    }

    public String about() {
        return about;
    }

    /** What removing one does, besides the obvious. */
    public String consequence() {
        return switch (this) {
            case TOPICS -> "All its records are deleted. This cannot be undone.";
            case SUBSCRIPTIONS ->
                "What it is still owed is discarded, and the hub forgets what its target holds. The target keeps its data.";
            case PUBLICATIONS -> "Nothing more can be published under its name. Its events stay.";
            case CONNECTIONS -> "The passwords and keys that were typed into it are deleted.";
            case ITEM_TABLES ->
                "Its suggestions, comments and history are deleted, and so are former suppliers' items.";
            case JOBS -> "The job goes with all its versions. Runs that have started go on.";
            case APPLICATIONS, LOOKUPS, STATUSES, ITEM_RECORD_SETS, PIPELINES -> "This cannot be undone.";
        };
    }

    Group form(JsonNode definition) {
        return switch (this) {
            case TOPICS -> TopicForm.FORM;
            case PUBLICATIONS -> PublicationForm.FORM;
            case SUBSCRIPTIONS -> SubscriptionForm.FORM;
            case CONNECTIONS ->
                ConnectionType.named(definition.path("type").asText())
                        .map(ConnectionType::form)
                        .orElse(Group.of());
            case APPLICATIONS -> SmallForms.APPLICATION;
            case LOOKUPS -> SmallForms.LOOKUP;
            case STATUSES -> SmallForms.STATUS;
            case ITEM_TABLES -> ItemTableForm.FORM;
            case ITEM_RECORD_SETS -> SmallForms.ITEM_RECORD_SET;
            case JOBS -> SmallForms.JOB;
            case PIPELINES -> SmallForms.PIPELINE;
        };
    }
}
