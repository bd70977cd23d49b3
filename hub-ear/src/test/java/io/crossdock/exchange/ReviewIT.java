package io.crossdock.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Json;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReviewIT extends ExchangeIT {
    private final Api rival = newAccount();

    @BeforeEach
    void fillTheTable() {
        define(FIELDS, supplier.account() + ": {}, " + rival.account() + ": {}", "");
        load(owner, "ID1,ID2,NAME,PRICE\nA,1,Mug,10\nB,2,Cup,20\n");
    }

    @Test
    void eachFieldIsAcceptedOrDeclinedAndWhatChangesNothingNeedsNoReview() {
        String open = suggest(supplier, "ID1,NAME,PRICE\nA,Beaker,11\nB,Cup,20.00\n");
        assertThat(statuses()).containsExactly("RECEIVED", "ACKNOWLEDGED");
        supplier.post(open + "/accept").expect(403);
        rival.get(open).expect(404);

        assertThat(owner.post(open + "/accept", json("{'fields': ['NAME']}"))
                        .ok()
                        .path("status")
                        .asText())
                .isEqualTo("RECEIVED");
        owner.post(open + "/decline", json("{'fields': ['NAME']}")).expect(409);
        assertThat(owner.post(open + "/decline", json("{'comment': 'Too dear'}"))
                        .ok()
                        .path("status")
                        .asText())
                .isEqualTo("ACKNOWLEDGED");

        owner.post(open + "/accept").expect(409);
        assertThat(items(owner)).startsWith("A 1 Beaker 10");
        assertThat(supplier.get(open).text())
                .contains(json("'declinedFields':['PRICE']"), "Too dear")
                .doesNotContain("Mug", "changes");
        assertThat(owner.get(path(owner, "/items/" + listed(owner).at("/0/id").asText() + "/history"))
                        .ok()
                        .at("/items/0/suggestionId")
                        .asText())
                .isEqualTo(open.replaceAll("\\D", ""));
    }

    @Test
    void aRefusedSuggestionIsDeclined() {
        owner.post(suggest(supplier, "ID1,NAME\nA,Beaker\n") + "/decline").ok();

        assertThat(statuses()).containsExactly("DECLINED");
        assertThat(items(owner)).startsWith("A 1 Mug 10");
    }

    @Test
    void aNewerSuggestionSupersedesItsSuppliersAndStandsBesideAnothers() {
        suggest(supplier, "ID1,PRICE\nA,11\n");
        String theirs = suggest(rival, "ID1,PRICE\nA,77.7\n");
        suggest(supplier, "ID1,PRICE\nA,12\n");
        supplier.post(path(supplier, "/delete"), json("{'partition': '*'}")).ok();
        String newest = suggest(supplier, "ID1,PRICE\nA,13\n");

        assertThat(statuses()).containsExactly("SUPERSEDED", "SUPERSEDED", "RECEIVED");
        assertThat(Json.column(owner.get(theirs).ok().at("/changes/0/alternatives"), "suggested"))
                .containsExactly("13");
        String ofItem = "item=" + listed(owner).at("/0/id").asText();
        assertThat(suggestions(owner, ofItem)).hasSize(2);
        assertThat(suggestions(supplier, ofItem)).isEmpty();
        assertThat(supplier.get(newest).text()).doesNotContain("77.7", rival.account());
    }

    @Test
    void acceptingAfterTheOwnerChangedTheFieldShowsTheConflict() {
        String open = suggest(supplier, "ID1,NAME,PRICE\nA,Beaker,11\n");
        edit(owner, 0, "'PRICE': 15, 'ID2': '9'").ok();

        assertThat(owner.post(open + "/accept").expect(409).path("conflicts"))
                .hasToString(json("[{'field':'PRICE','was':10,'current':15,'suggested':11}]"));
        assertThat(Json.column(owner.get(open).ok().path("changes"), "conflict"))
                .containsExactly("false", "true");
        assertThat(items(owner)).startsWith("A 9 Mug 15");

        owner.post(open + "/accept", json("{'overwrite': true}")).ok();
        assertThat(items(owner)).startsWith("A 9 Beaker 11");
    }

    @Test
    void aBulkReviewGoesOnPastWhatItCannotDecide() {
        String rows = IntStream.range(0, 1_200)
                .mapToObj(i -> "K" + i + ",%1$d\n")
                .collect(Collectors.joining("", "ID1,PRICE\nA,%1$d\nB,%1$d\n", ""));
        load(owner, rows.formatted(1));
        suggest(supplier, rows.formatted(2));
        edit(owner, 0, "'PRICE': 3").ok();
        owner.delete(path(owner, "/items/" + listed(owner).at("/1/id").asText()));

        assertThat(counts(rival.post("/suggestions/accept", json("{'filter': {}}"))
                        .ok()))
                .isEmpty();
        assertThat(counts(supplier.post("/suggestions/accept", json("{'filter': {}}"))
                        .ok()))
                .isEmpty();
        assertThat(counts(owner.post("/suggestions/accept", json("{'filter': {'table': 'P'}}"))
                        .ok()))
                .isEqualTo("decided=1200 failed=2");
        assertThat(items(owner)).startsWith("A 1 Mug 3", "K0 - - 2");
        assertThat(counts(owner.post(
                                "/suggestions/decline",
                                Map.of("ids", Json.column(suggestions(owner, "status=received"), "id")))
                        .ok()))
                .isEqualTo("decided=2");
    }

    @Test
    void aRejectionOpensACommentThatBothSidesAnswerAndResolve() {
        Api clerk = supplier.newKey("operator");
        send(clerk, "ID1\nN\n");
        Instant before = hub.now();
        collect("'exist': 'SUGGEST', 'matching': {'first': 'ID2'}");
        JsonNode rejected = suggestions(supplier, "").get(0);
        JsonNode comment = rejected.at("/comments/0");
        String comments = "/suggestions/" + rejected.path("id").asText() + "/comments";

        assertThat(Stream.of("sender", "receiver", "assignee", "status")
                        .map(member -> comment.path(member).asText()))
                .containsExactly(clerk.keyName(), supplier.account(), supplier.account(), "open");
        assertThat(comment.path("content").asText()).contains("ID2");
        assertThat(Instant.parse(comment.path("at").asText())).isBetween(before, hub.now());

        JsonNode question = supplier.post(comments, Map.of("content", "Which one?", "replyTo", comment.path("id")))
                .expect(201);
        owner.post(comments, Map.of("content", "Our article number", "replyTo", question.path("id")))
                .expect(201);
        rival.post(comments, Map.of("content", "Hello")).expect(404);
        assertThat(question.path("receiver").asText()).isEqualTo(owner.account());
        owner.post(comments + "/" + question.path("id").asText() + "/resolve").ok();
        assertThat(Json.column(suggestions(supplier, "").get(0).path("comments"), "status"))
                .containsExactly("open", "resolved", "resolved");
        assertThat(supplier.post(comments + "/" + comment.path("id").asText() + "/resolve")
                        .ok()
                        .path("status")
                        .asText())
                .isEqualTo("resolved");
    }

    /** Returns the path of the supplier's newest open suggestion. */
    private String suggest(Api from, String csv) {
        send(from, csv);
        collect(SUGGEST);
        return "/suggestions/"
                + suggestions(from, "status=received&limit=1").get(0).path("id").asText();
    }
}
