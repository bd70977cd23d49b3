package io.crossdock.connectors.http;

import static io.crossdock.connectors.Fixtures.itemsWithVariants;
import static io.crossdock.connectors.Fixtures.json;
import static io.crossdock.connectors.Fixtures.layout;
import static io.crossdock.connectors.Fixtures.plan;
import static io.crossdock.connectors.Fixtures.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Fixtures;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Receipt.Result;
import io.crossdock.connectors.TestChange;
import io.crossdock.connectors.TestLoad;
import io.crossdock.connectors.http.TestService.Response;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class WriteBackTest extends ServiceCase {
    private static final String XML =
            "'response': {'format': 'xml', 'initialPath': '/reply/item', 'key': {'sku': '@code'}, 'fields': {'counterpart': 'id'}, 'failedWhen': 'response.ok == false'}";

    private static TestLoad nested(String response) {
        return TestLoad.of(
                layout(plan("'response': " + response), itemsWithVariants(), Handover.CHANGES),
                item("K1").with(row("S", "1"), row("M", "2")),
                item("K2").with(row("S", "3")));
    }

    private static List<String> counterparts(List<Receipt> receipts) {
        return Lists.transform(receipts, Receipt::counterpart);
    }

    @Test
    void aReversedReplyIsMatchedByKeyAndOnlyFieldsWithAPathAreWrittenBack() {
        answer(
                200,
                "{'results': [{'code': 'K2', 'id': 71, 'state': {'code': 'new'}, 'other': 1}, {'code': 'K1', 'id': 70}]}");

        TestLoad load = deliver(
                "'response': {'initialPath': 'results', 'key': {'sku': 'code'}, 'fields': {'counterpart': 'id', 'state': 'state/code', 'other': ''}}",
                items(2));

        assertThat(counterparts(load.receipts())).containsExactly("70", "71");
        assertThat(load.receipt("K2").written()).isEqualTo(json("{'state': 'new'}"));
        assertThat(load.receipt("K1").written()).isNull();
    }

    @Test
    void aRefusedAndAnOmittedRecordEachFailForAReasonOfTheirOwn() {
        answer(
                200,
                "{'results': [{'code': 'K1', 'id': 1, 'ok': true}, {'code': 'K2', 'ok': false, 'why': 'no price'}]}");

        TestLoad load = deliver(KEYED, items(3));

        assertThat(load.results()).containsExactly("K1 INSERTED", "K2 REFUSED", "K3 UNANSWERED");
        assertThat(load.receipt("K2").reason()).contains("no price");
        assertThat(load.receipt("K3").reason()).isEqualTo("The reply has no entry with its sku");
    }

    @Test
    void neighbouringLargeNumbersKeepTheirDigitsBothWays() {
        Table numbered = new Table("item", List.of(new Field(1, "id", FieldType.INTEGER, false)), List.of(0), null);
        answer(request -> new Response(200, request.body()));
        Plan echoed = plan("'response': {'key': {'id': 'id'}, 'fields': {'counterpart': '$.id'}}");

        TestLoad load =
                deliver(Fixtures.load(echoed, numbered, List.of(row("9007199254740993"), row("9007199254740992"))));

        assertThat(service.requests.get(0).body()).isEqualTo("[{\"id\":9007199254740993},{\"id\":9007199254740992}]");
        assertThat(counterparts(load.receipts())).containsExactly("9007199254740993", "9007199254740992");
    }

    @Test
    void aNumberMatchesItsTextButNotAnotherSpellingOfAText() {
        answer(200, "{'results': [{'code': 70, 'id': 'a'}]}");

        assertThat(deliver(KEYED, item("70"), item("070")).results()).containsExactly("070 UNANSWERED", "70 INSERTED");
    }

    @Test
    void aDecimalKeyMatchesAtAnyScale() {
        answer(200, "[{'net': '1.500', 'id': 'a'}]");

        TestLoad load = deliver(
                "'response': {'key': {'price': 'net'}, 'fields': {'counterpart': 'id'}}",
                TestChange.insert("K1", "Mug", "1.5"));

        assertThat(counterparts(load.receipts())).containsExactly("a");
    }

    @Test
    void unknownAndDuplicateKeysAreReportedAndEntriesThatDisagreeAreNotBelieved() {
        answer(
                200,
                "{'results': [{'code': 'K9'}, {'code': 'K1', 'id': 1}, {'code': 'K1', 'id': 1}, {'code': 'K2', 'id': 2}, {'code': 'K2', 'id': 3}]}");

        assertThat(deliver(KEYED, items(2)).results()).containsExactly("K1 INSERTED", "K2 UNANSWERED");
        assertThat(subscriber.reported)
                .containsExactly(
                        "The reply has an entry for item with the unknown key 'K9'",
                        "The reply has the duplicate key 'K1' for item",
                        "The reply has the duplicate key 'K2' for item");
    }

    @Test
    void recordsThatShareTheKeyOfTheReplyGoInDifferentBatchesAndOneWithoutItIsNotSent() {
        answer(request ->
                new Response(200, "[{'name': 'Mug', 'id': '" + request.skus().get(0) + "'}]"));

        TestLoad load = deliver(
                "'response': {'key': {'title': 'name'}, 'fields': {'counterpart': 'id'}}",
                item("K1"),
                item("K2"),
                TestChange.insert("K3", null, "1"));

        assertThat(load.results()).containsExactly("K1 INSERTED", "K2 INSERTED", "K3 REFUSED");
        assertThat(load.receipt("K2").counterpart()).isEqualTo("K2");
    }

    @Test
    void aShortSequentialReplyUpdatesOnlyTheFirstRecords() {
        answer(200, "[{'id': 70}, {'id': 71}]");

        TestLoad load = deliver("'response': {'mode': 'sequential', 'fields': {'counterpart': 'id'}}", items(3));

        assertThat(counterparts(load.receipts())).containsExactly("70", "71", null);
        assertThat(load.receipt("K3").result()).isEqualTo(Result.INSERTED);
        assertThat(load.receipt("K3").reason()).startsWith("Nothing was written back");
    }

    @Test
    void aNullInASequentialReplyKeepsTheOthersInTheirPlaces() {
        answer(200, "{'results': [null, {'id': 71}], 'wrapped': [{'item': null}, {'item': {'id': 71}}]}");

        for (String path : List.of("results", "results[]", "$.results[*]", "wrapped[]/item")) {
            TestLoad load =
                    deliver("'response': {'initialPath': '" + path + "', 'fields': {'counterpart': 'id'}}", items(2));

            assertThat(counterparts(load.receipts())).as(path).containsExactly(null, "71");
        }
    }

    @Test
    void childrenAreMatchedAmongTheirSiblings() {
        answer(200, "[{'sku': 'K2', 'v': {'size': 'S', 'id': 21}}, {'sku': 'K1', 'v': [{'size': 'M', 'id': 12}]}]");

        TestLoad load = deliver(
                nested(
                        "{'key': {'sku': 'sku'}, 'children': {'variant': {'path': 'v[]', 'key': {'size': 'size'}, 'fields': {'counterpart': 'id'}}}}"));

        assertThat(load.receipt("K1").children().get(0))
                .map(Receipt::result)
                .containsExactly(Result.UNANSWERED, Result.INSERTED);
        assertThat(counterparts(load.receipt("K1").children().get(0))).containsExactly(null, "12");
        assertThat(counterparts(load.receipt("K2").children().get(0))).containsExactly("21");
    }

    @Test
    void aTableWithoutAKeyIsNotRewrittenNorAreItsChildren() {
        answer(200, "[{'sku': 'K1', 'id': 1, 'v': [{'size': 'S', 'id': 11}]}]");

        TestLoad load = deliver(
                nested(
                        "{'mode': 'keyed', 'fields': {'counterpart': 'id'}, 'children': {'variant': {'path': 'v', 'key': {'size': 'size'}, 'fields': {'counterpart': 'id'}}}}"));

        assertThat(load.receipts()).containsExactly(Receipt.INSERTED, Receipt.INSERTED);
    }

    @Test
    void onePathReadsAnXmlReplyOfOneItemAndOfTwo() {
        answer(200, "<s:reply xmlns:s='urn:s' xmlns='urn:d'><item code='K1'><id>070</id></item></s:reply>");
        assertThat(counterparts(deliver(XML, items(1)).receipts())).containsExactly("070");

        answer(
                200,
                "<reply><item code='K2'><ok>false</ok></item><item code='K1'><id> 70 </id><ok>true</ok></item></reply>");
        TestLoad two = deliver(XML, items(2));
        assertThat(two.results()).containsExactly("K1 INSERTED", "K2 REFUSED");
        assertThat(two.receipt("K1").counterpart()).isEqualTo("70");
    }

    @Test
    void anXmlReplyFetchesNoDtdAndNoEntity() {
        answer(
                200,
                "<!DOCTYPE reply SYSTEM '" + service.url()
                        + "/reply.dtd'><reply><item code='K1'><id>70</id></item></reply>");
        assertThat(counterparts(deliver(XML, items(1)).receipts())).containsExactly("70");

        answer(
                200,
                "<!DOCTYPE reply [<!ENTITY e SYSTEM '" + service.url()
                        + "/entity'>]><reply><item code='K1'><id>&e;</id></item></reply>");
        assertThatThrownBy(() -> deliver(XML, items(1))).hasMessageContaining("entities of a DTD are not expanded");
        assertThat(service.lines()).containsOnly("POST /");
    }

    @Test
    void aReplyThatCannotBeReadFailsTheAttemptAndIsKept() {
        answer(200, "<html>Down for maintenance</html>");
        TestLoad load = TestLoad.of(plan(KEYED), items(2));

        assertThatThrownBy(() -> deliver(load))
                .isInstanceOf(ConnectorFailure.class)
                .hasMessageContaining("not valid JSON");
        assertThat(load.receipts()).isEmpty();
        assertThat(subscriber.kept)
                .singleElement()
                .matches(kept -> kept.replyBody().contains("maintenance"));
    }

    @Test
    void aReplyPastTheLimitIsNotRead() {
        answer(200, " ".repeat(17 << 20));

        assertThatThrownBy(() -> deliver(KEYED, items(1))).hasMessageContaining("larger than 16 MB");
    }
}
