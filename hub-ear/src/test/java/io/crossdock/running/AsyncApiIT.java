package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.testing.Api;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import io.crossdock.testing.JsonSchemas;
import io.crossdock.testing.Protocol;
import io.crossdock.testing.Reply;
import io.crossdock.testing.Request;
import io.crossdock.testing.Unchecked;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Sends the AsyncAPI document's examples, and holds what the hub sends to its schemas. */
class AsyncApiIT extends HubIT {
    private final JsonNode document = Unchecked.get(() -> new YAMLMapper()
            .readTree(new Request("GET", hub.url().resolve("/asyncapi.yaml"))
                    .send()
                    .bytes()));
    private final JsonSchemas schemas = new JsonSchemas(document);
    private final Api account = newAccount();

    @BeforeEach
    void define() {
        account.apply(Definitions.STOCK.replace("$name", "stock") + """
                connections: {queue: {type: jms}}
                subscriptions: {shop: {application: stock, topic: stock, connection: queue, postProcess: {queue: after}}}
                """);
    }

    @ParameterizedTest
    @EnumSource
    void thePublicationExampleIsDeliveredAndHandedOnAsDescribed(Protocol protocol) {
        JsonNode example = message("Publication").at("/examples/0");
        Map<String, String> headers = example.path("headers")
                .propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, header -> header.getValue().asText()));
        assertThat(headers).containsOnlyKeys(message("Publication").at("/headers/properties")::fieldNames);

        Reply reply = connect(protocol, account)
                .request(
                        address("publications"),
                        headers,
                        example.path("payload").asText());

        assertThat(described("Reply", reply).code()).as(reply.message()).isZero();
        for (Reply sent : List.of(receive("Delivery", "shop"), receive("WorkflowCall", "after"))) {
            assertThat(sent.properties())
                    .containsEntry("traceparent", headers.get("traceparent"))
                    .containsEntry("tracestate", headers.get("tracestate"));
        }
    }

    @Test
    void theNotificationExampleHasEveryFieldAndSendsASignal() {
        ObjectNode example = message("Notification").at("/examples/0/payload").deepCopy();
        assertThat(schemas.faults(message("Notification").path("payload"), example))
                .isEmpty();

        Reply reply = jms(account).request(address("notifications"), Map.of(), example.toString());

        assertThat(described("Reply", reply).code()).as(reply.message()).isZero();
        assertThat(receive("Delivery", "shop").property("operation")).isEqualTo("signal");
        assertThat(example.put("DXEventId", reply.eventId()))
                .hasSameSizeAs(document.at("/components/schemas/Notification/properties"));
        assertThat(jms(account)
                        .request(address("notifications"), Map.of(), example.toString())
                        .code())
                .isZero();
    }

    @Test
    void aRefusalIsDescribedAndSoIsEveryCode() {
        assertThat(described("Reply", jms(account).notification(Map.of())).code())
                .isEqualTo(1);
        assertThat(message("Reply").at("/payload/properties/DXErrorCode/enum"))
                .map(JsonNode::asInt)
                .containsExactlyElementsOf(
                        Stream.of(ErrorCode.values()).map(ErrorCode::number).toList());
    }

    private Reply receive(String message, String queue) {
        return described(
                message,
                jms(account)
                        .receive(address("accountQueue")
                                .replace("{account}", account.account())
                                .replace("{name}", queue)));
    }

    private Reply described(String message, Reply sent) {
        assertThat(schemas.faults(message(message).path("payload"), sent.json()))
                .isEmpty();
        if (message(message).has("headers")) {
            assertThat(schemas.faults(message(message).path("headers"), Json.parse(Json.write(sent.properties()))))
                    .isEmpty();
        }
        return sent;
    }

    private JsonNode message(String message) {
        return document.at("/components/messages/" + message);
    }

    private String address(String channel) {
        return document.at("/channels/" + channel + "/address").asText();
    }
}
