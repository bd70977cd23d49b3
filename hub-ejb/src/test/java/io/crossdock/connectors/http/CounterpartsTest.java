package io.crossdock.connectors.http;

import static io.crossdock.connectors.Fixtures.ABSENT;
import static io.crossdock.connectors.Fixtures.row;
import static io.crossdock.connectors.TestChange.delete;
import static io.crossdock.connectors.TestChange.disable;
import static io.crossdock.connectors.TestChange.update;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.connectors.Change;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.TestChange;
import io.crossdock.connectors.TestLoad;
import io.crossdock.connectors.http.TestService.Response;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CounterpartsTest extends ServiceCase {
    private static final String RESPONSE = "'response': {'key': {'sku': 'sku'}, 'fields': {'counterpart': 'id'}}";
    private static final String CALLS =
            "'path': '/items', 'body': 'record', 'update': {'path': '/items/{counterpart}'}, 'delete': {'path': '/items/{counterpart}'}";
    private static final String REST = "'request': {" + CALLS + "}, " + RESPONSE;
    private static final String SEARCHING =
            "'request': {" + CALLS + ", 'lookup': {'path': '/items?q={sku}', " + RESPONSE + "}}, " + RESPONSE;

    /** A shop that has K1 as 70, and whose search also finds other records. */
    private void shop() {
        answer(request -> switch (request.line().replaceFirst("\\?.*", "")) {
            case "GET /items" -> new Response(200, "[{'sku': 'K10', 'id': 79}, {'sku': 'K1', 'id': 70}]");
            case "POST /items" -> new Response(201, "{'sku': '" + request.skus().get(0) + "', 'id': 80}");
            case "PUT /items/70", "DELETE /items/70" -> new Response(204, "");
            default -> new Response(404, "");
        });
    }

    private static TestChange unsure(String sku) {
        return TestChange.of(Change.Kind.UNSURE, row(sku, "Mug", "1"));
    }

    @Test
    void theCounterpartDrivesUpdatesAndRemovals() {
        shop();

        TestLoad load = deliver(
                REST,
                item("K2"),
                update("K1", "Cup", "2").knownAs("70"),
                delete("K3").knownAs("70"),
                delete("K4").knownAs("71"));

        assertThat(service.lines())
                .containsExactly("POST /items", "PUT /items/70", "DELETE /items/70", "DELETE /items/71");
        assertThat(service.requests.get(1).body()).isEqualTo("{\"sku\":\"K1\",\"title\":\"Cup\",\"price\":2}");
        assertThat(service.requests.get(2).body()).isEmpty();
        assertThat(load.results()).containsExactly("K1 UPDATED", "K2 INSERTED", "K3 REMOVED", "K4 REMOVED");
    }

    @Test
    void whatLacksItsCounterpartIsMissingAndAnImportedOneMakesAnUpdate() {
        shop();

        TestLoad load = deliver(
                REST + ", 'newItem': 'skip'",
                item("K1").knownAs("70"),
                item("K2"),
                update("K3", "Cup", "2"),
                delete("K4"));

        assertThat(load.results()).containsExactly("K1 UPDATED", "K2 MISSING", "K3 MISSING", "K4 MISSING");
        assertThat(service.lines()).containsExactly("PUT /items/70");
    }

    @Test
    void whatTheShopHasIsLookedUpAndNotCreatedAgain() {
        shop();

        TestLoad load = deliver(SEARCHING, unsure("K1"), item("K2"));

        assertThat(service.lines())
                .containsExactly("GET /items?q=K1", "GET /items?q=K2", "PUT /items/70", "POST /items");
        assertThat(load.results()).containsExactly("K1 UPDATED", "K2 INSERTED");
        assertThat(load.receipts()).map(Receipt::counterpart).containsExactly("70", "80");
    }

    @Test
    void aFrozenStockUpdatesOnlyWhatTheLookupFinds() {
        shop();

        assertThat(deliver(SEARCHING + ", 'newItem': 'skip'", items(2)).results())
                .containsExactly("K1 UPDATED", "K2 MISSING");
    }

    @Test
    void aLookupWithSeveralFindingsFailsItsRecord() {
        answer(200, "[{'sku': 'K1', 'id': 70}, {'sku': 'K1', 'id': 71}]");

        assertThat(deliver(SEARCHING, item("K1")).receipt("K1").reason()).contains("finds 2 counterparts");
        assertThat(service.requests).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"404 | {}", "200 | [{'code': 'K1', 'id': 70}]"})
    void aLookupThatIsSetUpWronglyCreatesNothing(int status, String reply) {
        answer(status, reply);

        assertThatThrownBy(() -> deliver(SEARCHING, item("K1"))).isInstanceOf(ConnectorFailure.class);
        assertThat(service.requests).hasSize(1);
    }

    @Test
    void aCounterpartThatIsGoneIsCreatedAgainWhereTheEndpointIsThere() {
        shop();
        TestChange gone = update("K2", "Cup", "2").knownAs("71");

        assertThat(deliver(REST, gone).receipt("K2").counterpart()).isEqualTo("80");
        assertThat(deliver(SEARCHING, gone).results()).containsExactly("K2 INSERTED");
        assertThat(deliver(REST + ", 'newItem': 'skip'", gone).results()).containsExactly("K2 MISSING");
        assertThat(deliver(SEARCHING, update("K1", "Cup", "2").knownAs("69"))
                        .receipt("K1")
                        .counterpart())
                .isEqualTo("70");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/itmes/{counterpart}", "/items/{counterpart}/typo"})
    void aMistakenUpdatePathCreatesNothing(String path) {
        shop();
        String mistaken = REST.replace("/items/{counterpart}", path);
        TestChange known = update("K1", "Cup", "2").knownAs("70");

        assertThat(deliver(mistaken, known).results()).containsExactly("K1 REFUSED");
        assertThatThrownBy(
                        () -> deliver(mistaken, known, update("K2", "Cup", "2").knownAs("71")))
                .hasMessageContaining("404");
        assertThat(service.lines()).doesNotContain("POST /items");
    }

    @Test
    void aRemovalThatFindsNothingHasSucceededOnlyIfItsPathIsRight() {
        shop();
        TestChange present = delete("K1").knownAs("70");
        TestChange gone = delete("K2").knownAs("71");
        String mistaken = REST.replace("/items/{counterpart}", "/itmes/{counterpart}");
        String unprovable = SEARCHING.replace("/items/{counterpart}", "/items/{counterpart}/archive");

        assertThat(deliver(REST, gone).results()).containsExactly("K2 REMOVED");
        assertThat(deliver(mistaken, present).results()).containsExactly("K1 REFUSED");
        assertThatThrownBy(() -> deliver(mistaken, present, gone)).hasMessageContaining("404");
        assertThat(deliver(unprovable, present, gone).results()).containsExactly("K1 REFUSED", "K2 REMOVED");
    }

    @Test
    void aRecordWhoseKeyChangedIsAddressedByItsFormerOne() {
        deliver(
                "'request': {'method': 'PUT', 'path': '/items/{sku}'}",
                update("K2", "Cup", "2").formerly("K1"));

        assertThat(service.lines()).containsExactly("PUT /items/K1");
        assertThat(service.requests.get(0).skus()).containsExactly("K2");
    }

    @Test
    void batchesOfUpdatesAndRemovalsCanCarryTheCounterpartInTheBody() {
        TestLoad load = deliver(
                "'request': {'path': '/items', 'counterpartAs': 'id', 'update': {}, 'disable': {'path': '/off'}}",
                update("K1", "Cup", ABSENT).knownAs("70"),
                update("K2", "Jug", ABSENT).knownAs("71"),
                disable("K3", ABSENT, "0").knownAs("72"));

        assertThat(service.requests)
                .map(request -> request.line() + " " + request.body().replace('"', '\''))
                .containsExactly(
                        "PUT /items [{'id':'70','sku':'K1','title':'Cup'},{'id':'71','sku':'K2','title':'Jug'}]",
                        "PATCH /off [{'id':'72','sku':'K3','price':0}]");
        assertThat(load.results()).containsExactly("K1 UPDATED", "K2 UPDATED", "K3 REMOVED");
    }
}
