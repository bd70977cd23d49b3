package io.crossdock.web.console.items;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.catalog.Definitions;
import io.crossdock.exchange.Comments;
import io.crossdock.exchange.Decision;
import io.crossdock.exchange.Reviews;
import io.crossdock.exchange.Suggestions;
import io.crossdock.exchange.Verdict;
import io.crossdock.items.ItemTables;
import io.crossdock.items.ItemType;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Choice;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import io.crossdock.web.console.setup.Counts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One suggestion: its fields to decide on and its comments. Also collecting by hand. */
@ApplicationScoped
public class SuggestionPages implements Pages {
    public record SuggestionPage(Card card, Form form) {}

    public record Collect(ItemTables.TableView table, Form form) {
        public List<Choice> identifiers() {
            return Choice.of(table.fields().stream()
                    .filter(field -> field.type() == ItemType.IDENTIFIER && !field.archived())
                    .map(ItemTables.FieldView::key)
                    .toList());
        }
    }

    @Inject
    Suggestions suggestions;

    @Inject
    Reviews reviews;

    @Inject
    Comments comments;

    @Inject
    ItemTables tables;

    @Inject
    Definitions definitions;

    @Inject
    QuickTasks tasks;

    @Override
    public void addTo(Routes routes) {
        routes.get("/suggestions/{id}", this::show);
        routes.post("/suggestions/{id}/decide", this::decide);
        routes.post("/suggestions/{id}/comments", visit -> visit.submit(form -> comment(visit), form -> show(visit)));
        routes.post("/suggestions/{id}/comments/{comment}/resolve", visit -> {
            comments.resolve(visit.caller(), visit.path("id"), visit.path("comment"));
            return Answer.redirect(Link.to("suggestions", visit.path("id")));
        });
        routes.get("/items/{table}/collect", this::askHowToCollect);
        routes.post("/items/{table}/collect", this::collect);
    }

    private Answer show(Visit visit) {
        Card card = card(visit);
        return Answer.page(
                "Suggestion for " + card.suggestion().identifier(),
                "suggestions/one",
                new SuggestionPage(card, visit.form()));
    }

    /** The button's name is the decision. Its value is the field, or empty for all that are open. */
    private Answer decide(Visit visit) {
        Form form = visit.form();
        String button = Stream.of("accept", "overwrite", "decline")
                .filter(form.names()::contains)
                .findFirst()
                .orElseThrow(() -> Refusal.invalid("Accept or decline"));
        String field = form.value(button);
        reviews.decide(
                visit.caller(),
                visit.path("id"),
                button.equals("decline") ? Decision.DECLINED : Decision.ACCEPTED,
                new Verdict(field.isEmpty() ? null : List.of(field), button.equals("overwrite"), null));
        return Answer.part("suggestions/review", card(visit));
    }

    private Answer comment(Visit visit) {
        Form form = visit.form();
        form.at(
                "comment",
                () -> comments.add(
                        visit.caller(),
                        visit.path("id"),
                        new Comments.Said(form.required("comment").replace("\r\n", "\n"), null)));
        return Answer.redirect(Link.to("suggestions", visit.path("id"))).saying("Your comment is sent.");
    }

    private Card card(Visit visit) {
        return Card.of(visit.caller(), suggestions.get(visit.caller(), visit.path("id")));
    }

    /** Starts from the table's own rule, if it has one. */
    private Answer askHowToCollect(Visit visit) {
        ItemTables.TableView table = tables.get(visit.caller(), visit.path("table"));
        JsonNode rule = definitions
                .export(visit.caller())
                .path("itemTables")
                .path(table.key())
                .path("collect");
        Form form = new Form()
                .with("handleDeletedValues", rule.path("handleDeletedValues").asBoolean());
        Stream.of("exist", "missing")
                .forEach(key -> form.with(key, rule.path(key).asText().toLowerCase(Locale.ROOT)));
        rule.path("matching")
                .properties()
                .forEach(place -> form.with(place.getKey(), place.getValue().asText("")));
        return Answer.page("Collect suggestions", "suggestions/collect", new Collect(table, form));
    }

    private Answer collect(Visit visit) {
        Form form = visit.form();
        ObjectNode parameters = Json.MAPPER
                .createObjectNode()
                .put("table", visit.path("table"))
                .put("exist", form.text("exist"))
                .put("missing", form.text("missing"))
                .put("handleDeletedValues", form.isChecked("handleDeletedValues"));
        Stream.of("first", "second", "third", "fourth", "fifth")
                .forEach(place -> parameters.withObjectProperty("matching").put(place, form.text(place)));
        return tasks.run(
                visit.caller(),
                "exchange-receive-items",
                parameters,
                output -> Answer.redirect(Link.to("suggestions")).saying("Collected: " + Counts.inWords(output) + "."));
    }
}
