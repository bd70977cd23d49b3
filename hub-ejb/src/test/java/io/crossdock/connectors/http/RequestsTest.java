package io.crossdock.connectors.http;

import static io.crossdock.connectors.Fixtures.ABSENT;
import static io.crossdock.connectors.Fixtures.itemsWithVariants;
import static io.crossdock.connectors.Fixtures.layout;
import static io.crossdock.connectors.Fixtures.plan;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.row;
import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.connectors.Handover;
import io.crossdock.connectors.TestChange;
import io.crossdock.connectors.TestLoad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestsTest extends ServiceCase {
    private String bodyOf(String request) {
        deliver(TestLoad.of(
                layout(plan("'request': " + request), itemsWithVariants(), Handover.CHANGES),
                TestChange.insert("K1", "A<&é", ABSENT).with(row("S", "1"), row("M", null))));
        return service.requests.get(service.requests.size() - 1).body().replace('"', '\'');
    }

    @Test
    void jsonNestsChildrenInAnEnvelope() {
        String record = "{'sku':'K1','title':'A<&é','variants':[{'size':'S','stock':1},{'size':'M','stock':null}]}";

        assertThat(bodyOf("{'envelope': 'data/items'}")).isEqualTo("{'data':{'items':[" + record + "]}}");
        assertThat(bodyOf("{'body': 'record', 'envelope': {'v': 2, 'item': '{records}'}}"))
                .isEqualTo("{'v':2,'item':" + record + "}");
    }

    @Test
    void xmlNestsChildrenInAnEnvelope() {
        String head = "<?xml version='1.0' encoding='UTF-8'?>";
        String record =
                "<item><sku>K1</sku><title>A&lt;&amp;é</title><variants><size>S</size><stock>1</stock></variants><variants><size>M</size><stock/></variants></item>";

        assertThat(bodyOf("{'format': 'xml'}")).isEqualTo(head + "<records>" + record + "</records>");
        assertThat(bodyOf("{'format': 'xml', 'body': 'record'}")).isEqualTo(head + record);
        assertThat(
                        bodyOf(
                                "{'format': 'xml', 'envelope': {'s:Envelope': {'@xmlns:s': 'urn:a&b', 's:Body': '{records}'}}}"))
                .isEqualTo(head + "<s:Envelope xmlns:s='urn:a&amp;b'><s:Body>" + record + "</s:Body></s:Envelope>");
    }

    @Test
    void aValueThatXmlCannotHoldFailsOnlyItsRecord() {
        TestLoad load = deliver("'request': {'format': 'xml'}", TestChange.insert("K1", "a\u0001", "1"), item("K2"));

        assertThat(load.results()).containsExactly("K1 REFUSED", "K2 INSERTED");
        assertThat(load.receipt("K1").reason()).contains("U+0001");
    }

    @Test
    void valuesAreEncodedForTheirPlace() {
        deliver(
                "'request': {'path': '/items/{sku}?t={title}', 'headers': {'X-Title': 'is {title}'}}",
                TestChange.insert("../a b?$1", "é&x=1\r\nX: 5%", "1"));

        assertThat(service.lines()).containsExactly("POST /items/..%2Fa%20b%3F%241?t=%C3%A9%26x%3D1%0D%0AX%3A%205%25");
        assertThat(service.requests.get(0).header("X-Title")).isEqualTo("is %C3%A9&x=1%0D%0AX: 5%25");
    }

    @Test
    void aValueThatWouldLeadToAnotherResourceIsNotSent() {
        TestLoad load = deliver(
                "'request': {'path': '/items/{title}'}",
                TestChange.insert("K1", "..", "1"),
                TestChange.insert("K2", ".", "1"),
                TestChange.insert("K3", null, "1"));

        assertThat(load.results()).containsExactly("K1 REFUSED", "K2 REFUSED", "K3 REFUSED");
        assertThat(service.requests).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'removedItem': 'delete'                                                | request.delete: is required
            'removedItem': 'delete', 'request': {'delete': {'path': '/{title}'}}   | request: {title} has no value in a removal
            'request': {'path': '/{sku}', 'batchSize': 5}                          | request.batchSize: does not apply
            'request': {'envelope': {'items': 1}}                                  | request.envelope: must hold
            'request': {'format': 'xml', 'envelope': 'a b'}                        | request.envelope: 'a b' is not a name
            'request': {'headers': {'Authorization': 'x'}}                         | request.headers.Authorization: belongs to
            'request': {'lookup': {'path': '/{sku}'}}                              | request.lookup: needs an update request
            'request': {'update': {}, 'lookup': {'path': '/?q={sku}'}}             | request.lookup.response.key: is required
            'response': {'key': {'sku': '/code'}}                                  | response.key.sku: must be relative
            'response': {'fields': {'a': 'b['}}                                    | response.fields.a: 'b[' is not a JPath
            'response': {'format': 'xml', 'initialPath': '/a', 'fields': {'a': 'b[//c]'}} | response.fields.a: must be relative
            'response': {'key': {'colour': 'c'}}                                   | response.key.colour: is not among the fields
            'response': {'key': {'sku': 'a', 'title': 'b'}}                        | response.key: takes one field
            'response': {'mode': 'keyed', 'failedWhen': 'true'}                    | response.key: is required for failedWhen
            'response': {'failedWhen': 'reply.bad'}                                | response.failedWhen:
            'response': {'children': {'line': {}}}                                 | response.children.line: is not a table
            """)
    void aPlanThatCannotWorkIsRefusedWhenSaved(String keys, String problem) {
        assertThat(problems(found -> service.connector.check(layout(plan(keys)), found)))
                .singleElement()
                .asString()
                .startsWith(problem);
    }
}
