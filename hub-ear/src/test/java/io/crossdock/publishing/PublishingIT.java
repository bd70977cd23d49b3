package io.crossdock.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Answer;
import io.crossdock.testing.Jms;
import io.crossdock.testing.Json;
import io.crossdock.testing.Protocol;
import io.crossdock.testing.Reply;
import io.crossdock.testing.Request;
import io.crossdock.testing.StockIT;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PublishingIT extends StockIT {
    @Test
    void aPublicationIsStoredWithItsCountsAndTheColumnsThatWereIgnored() {
        topic("delta");

        JsonNode event = main.tryPublish(name, "text/csv", "sku,comment,stock\n007,x,5\nK2,y,\n")
                .expect(201);

        assertThat(event.path("status").asText()).isEqualTo("COMPLETE");
        assertThat(event.path("position").asLong()).isEqualTo(1);
        assertThat(event.path("counts")).hasToString(json("{'read':2,'filtered':0,'invalid':0,'stored':2}"));
        assertThat(event.path("ignoredColumns")).hasToString(json("['comment']"));
        assertThat(main.records(event.path("id").asText()))
                .hasToString(json("[{'sku':'007','stock':5},{'sku':'K2','stock':null}]"));
    }

    @Test
    void aFileOfManyChunksReadsBackExactlyAndInOrder() {
        topic("full");
        String csv = IntStream.range(0, 20_000)
                .mapToObj(i -> "é" + i + "," + i + ".10," + -i + "\r\n")
                .collect(Collectors.joining("", "sku,price,stock\r\n", ""));

        String id = publish(csv);

        Answer download = new Request("GET", URI.create(main.url() + "/api/v1/events/" + id + "/records"))
                .header("Authorization", "Bearer " + main.key())
                .header("Accept", "text/csv")
                .send();
        assertThat(download.text().lines().toList()).isEqualTo(csv.lines().toList());
    }

    @Test
    void aBadFileIsRefusedWithLineFieldAndValueAndNobodySeesAnyOfIt() {
        topic("delta");
        shop();

        JsonNode problem = main.tryPublish(name, "text/csv", "sku,stock\nK1,5\nK2,many\nK3,few\n")
                .expect(422);

        assertThat(List.of("line", "field", "value"))
                .map(member -> problem.path(member).asText())
                .containsExactly("3", "stock", "many");
        String id = problem.path("eventId").asText();
        assertThat(status(id)).isEqualTo("ERROR");
        assertThat(event(id).path("children")).isEmpty();
        assertThat(main.get("/events/" + id + "/records").status()).isEqualTo(409);
        assertThat(Json.column(main.get("/events/" + id + "/invalid-rows").ok(), "value"))
                .containsExactly("many", "few");
        assertThat(state()).isEqualTo("[]");
    }

    @Test
    void anIdempotencyKeyPublishesOnceAndNeverSwallowsOtherData() {
        topic("delta");

        assertThat(keyed("sku,stock\nK1,many\n").status()).isEqualTo(422);
        String first = keyed(price(1)).expect(201).path("id").asText();

        assertThat(keyed(price(1)).expect(201).path("id").asText()).isEqualTo(first);
        assertThat(keyed(price(2)).expect(409).path("eventId").asText()).isEqualTo(first);
        assertThat(main.get("/topics/" + name + "/publications").ok().path("items"))
                .hasSize(1);
    }

    @Test
    void partsAreReadInTheOrderOfTheirNumbersAndARepeatReplaces() {
        topic("full");
        String id = start(name);
        part(id, 2, "sku\nB\n").ok();
        part(id, 1, "sku\nOLD\n").ok();
        part(id, 1, "sku\nA\n").ok();

        assertThat(jms().notification(id, Map.of("DXRowCount", "2")).code()).isZero();

        assertThat(Json.column(main.records(id), "sku")).containsExactly("A", "B");
        assertThat(part(id, 3, "sku\nC\n").status()).isEqualTo(409);
    }

    @Test
    void aGapBetweenPartsIsRefused() {
        topic("delta");
        String id = start(name, price(1));
        part(id, 3, price(3)).ok();

        Reply reply = jms().complete(id);

        assertThat(reply.code()).isEqualTo(8);
        assertThat(reply.message()).contains("Part 2 is missing");
        assertThat(status(id)).isEqualTo("ERROR");
    }

    @Test
    void aBadPartEndsItsPublication() {
        topic("delta");
        String id = start(name, price(1));

        assertThat(part(id, 2, "sku,price\nK2,free\n")
                        .expect(422)
                        .path("eventId")
                        .asText())
                .isEqualTo(id);

        assertThat(jms().complete(id).code()).isEqualTo(5);
    }

    @Test
    void aNotificationIsRefusedWhileAPartIsStillUploading() throws IOException {
        topic("delta");
        Shop shop = shop();
        String id = start(name, price(1));

        try (Socket upload = halfUpload("PUT /api/v1/events/" + id + "/parts/2")) {
            awaitParts(id, 2);
            assertThat(jms().notification(id, Map.of("DXErrorOnFailure", "False"))
                            .code())
                    .isEqualTo(8);
            upload.getOutputStream().write("K3,3\n".getBytes(UTF_8));
            assertThat(new String(upload.getInputStream().readNBytes(12), UTF_8))
                    .endsWith("200");
        }

        assertThat(jms().complete(id).code()).isZero();
        ended(main.child(id, shop.name()));
        assertThat(shop.column("sku")).containsExactly("K1", "K2", "K3");
    }

    @Test
    void aPartThatBrokeOffMustBeSentAgain() throws IOException {
        topic("delta");
        String id = start(name, price(1));

        try (Socket upload = halfUpload("PUT /api/v1/events/" + id + "/parts/2")) {
            awaitParts(id, 2);
            assertThat(upload.isConnected()).isTrue();
        }

        assertThat(jms().notification(id, Map.of("DXErrorOnFailure", "False")).code())
                .isEqualTo(8);
        part(id, 2, "sku,price\nK2,2\nK3,3\n").ok();
        assertThat(jms().complete(id).code()).isZero();
        assertThat(main.records(id)).hasSize(3);
    }

    @Test
    void aOneCallPublicationThatBreaksOffBetweenRowsPublishesNothing() throws IOException {
        topic("full");

        try (Socket upload = halfUpload("POST /api/v1/publications/" + name + "/publish")) {
            await("the upload is being read")
                    .until(() -> hub.database()
                                    .number(
                                            "select count(*) from part p join definition d on d.id = p.topic_id where d.name = ?",
                                            name)
                            == 1);
            assertThat(upload.isConnected()).isTrue();
        }

        JsonNode events = await("its event")
                .until(() -> main.get("/events?topic=" + name).ok().path("items"), items -> !items.isEmpty());
        assertThat(Json.column(events, "status")).containsExactly("ERROR");
        assertThat(state()).isEqualTo("[]");
    }

    @Test
    void anUploadPastTheLimitIsRefusedBeforeItIsRead() throws IOException {
        topic("delta");

        try (Socket upload = request("POST /api/v1/publications/" + name + "/publish", 5L << 30, "sku\n")) {
            assertThat(new String(upload.getInputStream().readNBytes(12), UTF_8))
                    .endsWith("413");
        }
    }

    @ParameterizedTest
    @EnumSource(Protocol.class)
    void oneMessagePublishesItsBody(Protocol protocol) {
        topic("delta");

        Reply reply = connect(protocol, main).publish(name, "sku,price\nCrème,1\n");

        assertThat(reply.code()).isZero();
        assertThat(Json.column(main.records(reply.eventId()), "sku")).containsExactly("Crème");
    }

    @Test
    void publishedMessagesAreReleasedInTheOrderOfTheirSending() {
        topic("delta");
        Shop shop = shop();
        Jms jms = jms();

        IntStream.range(0, 50)
                .forEach(i -> jms.send(
                        "hub.publications", Map.of("DXPublicationName", name, "contentType", "text/csv"), price(i)));

        shop.service().awaitCalls(50);
        assertThat(shop.column("price"))
                .isEqualTo(IntStream.range(0, 50).mapToObj(Integer::toString).toList());
    }

    @Test
    void aLargeMessageIsPublishedWhole() {
        topic("full");
        String csv =
                IntStream.range(0, 50_000).mapToObj(i -> "K" + i + "\n").collect(Collectors.joining("", "sku\n", ""));

        Reply reply = jms().publish(name, csv);

        assertThat(event(reply.eventId()).at("/counts/stored").asInt()).isEqualTo(50_000);
    }

    @Test
    void aSignalCarriesAttributesAndIsNeverAnEmptySnapshot() {
        topic("full");
        publish(price(1));
        String subscription = puller("");

        Reply reply = jms().notification(Map.of(
                "DXPublicationName", name, "DXNotifySubscribers", "True", "DXAttributes", json("{'batch':7}")));

        JsonNode pulled = order(subscription, "pull");
        assertThat(pulled.path("parentId").asText()).isEqualTo(reply.eventId());
        assertThat(pulled.at("/attributes/batch").asInt()).isEqualTo(7);
        assertThat(main.get("/events/" + pulled.path("id").asText() + "/records")
                        .status())
                .isEqualTo(409);
        assertThat(state()).isEqualTo(json("[{'sku':'K1','price':1}]"));
    }

    @Test
    void anAbandonedPublicationTimesOutAndAnUploadRestartsItsTimeout() {
        topic("delta", "", "timeout: 10m");
        String id = start(name);

        advance(Duration.ofMinutes(8));
        part(id, 1, price(1)).ok();
        advance(Duration.ofMinutes(8));
        assertThat(status(id)).isEqualTo("PROCESSING");

        advance(Duration.ofMinutes(3));
        assertThat(endStatus(id)).isEqualTo("ERROR");
    }

    @Test
    void damagedDataIsNeverDelivered() {
        topic("delta");
        Shop shop = shop("when: manual, retry: {attempts: 1}");
        String id = publish(price(1));
        hub.database()
                .execute(
                        "update chunk set data = set_byte(data, 7, 99) where part_id in (select id from part where event_id = ?::bigint)",
                        id);

        order(shop.name(), "run");

        assertThat(ended(main.child(id, shop.name())).toString()).contains("ERROR", "checksum");
        assertThat(shop.service().calls()).isEmpty();
    }

    @Test
    void anUploadThatItsRepeatHasOvertakenDoesNotFailThePublication() throws IOException {
        topic("delta");
        String id = start(name);

        try (Socket overtaken = halfUpload("PUT /api/v1/events/" + id + "/parts/1")) {
            awaitParts(id, 1);
            part(id, 1, price(7)).ok();
            overtaken.getOutputStream().write("K3,3\n".getBytes(UTF_8));
            assertThat(new String(overtaken.getInputStream().readNBytes(12), UTF_8))
                    .endsWith("409");
        }

        assertThat(jms().complete(id).code()).isZero();
        assertThat(state()).isEqualTo(json("[{'sku':'K1','price':7}]"));
    }

    @Test
    void aPartWithAWrongMediaTypeCanBeSentAgain() {
        topic("delta");
        String id = start(name, price(1));

        main.request("PUT", "/events/" + id + "/parts/2")
                .body("application/x-www-form-urlencoded", price(2))
                .send()
                .expect(415);

        assertThat(jms().notification(id, Map.of("DXErrorOnFailure", "False")).code())
                .isEqualTo(8);
        part(id, 2, price(2)).ok();
        assertThat(jms().complete(id).code()).isZero();
        assertThat(main.records(id)).hasSize(2);
    }

    private Answer keyed(String csv) {
        return main.request("POST", "/publications/" + name + "/publish")
                .header("Idempotency-Key", name)
                .body("text/csv", csv)
                .send();
    }

    private Answer part(String id, int number, String csv) {
        return main.request("PUT", "/events/" + id + "/parts/" + number)
                .body("text/csv", csv)
                .send();
    }

    private void awaitParts(String id, int count) {
        await("the upload is on record")
                .until(() ->
                        hub.database().number("select count(*) from part where event_id = ?::bigint", id) == count);
    }

    /** Sends all but the last row, of five bytes. */
    private Socket halfUpload(String call) throws IOException {
        String start = "sku,price\nK2,2\n";
        return request(call, start.length() + 5L, start);
    }

    private Socket request(String call, long length, String start) throws IOException {
        Socket socket = new Socket(main.url().getHost(), main.url().getPort());
        socket.setSoTimeout(30_000);
        String head = call + " HTTP/1.1\r\nHost: hub\r\nAuthorization: Bearer " + main.key()
                + "\r\nContent-Type: text/csv\r\nContent-Length: " + length + "\r\n\r\n";
        socket.getOutputStream().write((head + start).getBytes(UTF_8));
        return socket;
    }
}
