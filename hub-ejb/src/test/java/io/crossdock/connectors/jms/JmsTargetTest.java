package io.crossdock.connectors.jms;

import static io.crossdock.connectors.Fixtures.ABSENT;
import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.itemsWithVariants;
import static io.crossdock.connectors.Fixtures.json;
import static io.crossdock.connectors.Fixtures.layout;
import static io.crossdock.connectors.Fixtures.load;
import static io.crossdock.connectors.Fixtures.plan;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.row;
import static io.crossdock.connectors.Fixtures.tenant;
import static io.crossdock.connectors.TestChange.delete;
import static io.crossdock.connectors.TestChange.disable;
import static io.crossdock.connectors.TestChange.insert;
import static io.crossdock.connectors.TestChange.update;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Target;
import io.crossdock.connectors.TargetContract;
import io.crossdock.connectors.TestLoad;
import io.crossdock.messaging.TestBroker;
import io.crossdock.messaging.TestBroker.Received;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.records.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JmsTargetTest extends TargetContract<JmsSettings> {
    private TestBroker server;

    @BeforeEach
    void start() throws Exception {
        server = new TestBroker();
    }

    @AfterEach
    void stop() throws Exception {
        server.stop();
    }

    @Override
    @SuppressWarnings("UnnecessaryAssignment") // No container injects here.
    protected Target<JmsSettings> target() {
        JmsConnector connector = new JmsConnector();
        connector.broker = server.broker;
        return connector;
    }

    @Override
    protected JmsSettings settings() {
        return Documents.bind(json("{}"), JmsSettings.class);
    }

    @Override
    protected JmsSettings brokenSettings() throws Exception {
        server.stop();
        return settings();
    }

    @Override
    protected List<List<String>> received() throws Exception {
        List<List<String>> records = new ArrayList<>();
        for (Received message : server.drain("account.main.shop")) {
            if (message.properties().get("operation").equals("write")) {
                for (JsonNode record : Json.read(message.body(), JsonNode.class)) {
                    records.add(Stream.of("sku", "title", "price")
                            .map(field -> record.get(field).asText(null))
                            .toList());
                }
            }
        }
        return records;
    }

    @Test
    void writesGoInBatchesBeforeRemovalsAndEachMessageSaysWhatItIs() throws Exception {
        subscriber.attributes = json("{'batch': 'Crème'}");
        TestLoad load = TestLoad.of(
                plan("'into': 'feed', 'request': {'batchSize': 2}"),
                delete("K0"),
                disable("K9", ABSENT, "0"),
                insert("K1", "Mug", "1"),
                update("K2", null, ABSENT),
                insert("K3", "Pot", "3"));

        target().deliver(settings(), tenant(), subscriber.delivery(1, load));

        List<Received> messages = server.drain("account.acme.feed");
        assertThat(messages)
                .allMatch(Received::persistent)
                .map(message -> message.properties().get("operation") + " "
                        + message.body().replace('"', '\''))
                .containsExactly(
                        "write [{'sku':'K1','title':'Mug','price':1},{'sku':'K2','title':null}]",
                        "write [{'sku':'K3','title':'Pot','price':3}]",
                        "delete [{'sku':'K0'}]",
                        "disable [{'sku':'K9','price':0}]");
        assertThat(messages.get(0).properties())
                .containsAllEntriesOf(Map.of(
                        "topic", "products",
                        "table", "item",
                        "position", "7",
                        "event", "e1",
                        "attributes", "{\"batch\":\"Crème\"}"));
        assertThat(messages).map(one -> one.properties().get("idempotencyKey")).doesNotHaveDuplicates();
        assertThat(load.results())
                .containsExactly("K0 REMOVED", "K1 INSERTED", "K2 UPDATED", "K3 INSERTED", "K9 REMOVED");
    }

    @Test
    void equalBatchesBothArriveAndARetryOfOnlyTheSecondIsDropped() throws Exception {
        Plan single = plan("'request': {'batchSize': 1}");
        Row first = Row.of(1, "K1", "Mug", "1");
        Row second = Row.of(2, "K1", "Mug", "1");

        deliver(1, load(single, ITEM, List.of(first, second)));
        deliver(1, load(single, ITEM, List.of(second)));

        assertThat(received()).hasSize(2);
    }

    @Test
    void childrenGoInsideTheirParent() throws Exception {
        deliver(
                1,
                TestLoad.of(
                        layout(plan, itemsWithVariants(), Handover.CHANGES),
                        insert("K1", ABSENT, ABSENT).with(row("S", "4"))));

        assertThat(json(server.drain("account.main.shop").get(0).body()))
                .isEqualTo(json("[{'sku': 'K1', 'variants': [{'size': 'S', 'stock': 4}]}]"));
    }

    @Test
    void aFrozenStockGetsOnlyWhatWasSentBefore() throws Exception {
        TestLoad load = deliver(
                1,
                TestLoad.of(
                        plan("'newItem': 'skip'"),
                        insert("K1", "Mug", "1"),
                        update("K2", "Cup", "2"),
                        insert("K3", "Pot", "3")));

        assertThat(load.results()).containsExactly("K1 MISSING", "K2 UPDATED", "K3 MISSING");
        assertThat(received()).hasToString("[[K2, Cup, 2]]");
    }

    @Test
    void aSignalIsACloudEventAndLongAttributesStayOutOfTheProperties() throws Exception {
        subscriber.attributes = json("{'note': '" + "x".repeat(600_000) + "'}");

        deliver(subscriber.signal(1, plan));

        Received signal = server.drain("account.main.shop").get(0);
        assertThat(signal.properties()).containsEntry("operation", "signal").containsKey("attributesOmitted");
        assertThat(json(signal.body()).get("data")).isEqualTo(subscriber.attributes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'into': 'account.acme.feed'   | into
            'into': 'a::b'                | into
            'into': '#'                   | into
            'mode': 'replace'             | mode
            'request': {'path': '/items'} | request
            'request': {'batchSize': 0}   | request.batchSize
            'createTable': true           | createTable
            """)
    void aPlanThatMeansNothingToAQueueIsRefused(String keys, String place) {
        assertThat(problems(found -> target().check(layout(plan(keys)), found)))
                .singleElement()
                .asString()
                .startsWith(place + ": ");
    }
}
