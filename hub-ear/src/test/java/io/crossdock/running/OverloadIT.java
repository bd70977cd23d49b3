package io.crossdock.running;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Answer;
import io.crossdock.testing.Api;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Jms;
import io.crossdock.testing.Json;
import io.crossdock.testing.Messenger;
import io.crossdock.testing.Unchecked;
import io.crossdock.testing.WebService;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class OverloadIT extends HubIT {
    private static final String LARGE =
            "sku,stock,note\nK1,5," + "x".repeat(600_000) + "\nK2,5," + "x".repeat(600_000) + "\n";

    @Test
    void anAccountWithTooManyUploadsIsToldToWaitWhileAnotherGoesOn() throws IOException {
        Api greedy = withTopic();
        Api other = withTopic();
        List<Socket> stalled = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            stalled.add(stalledUpload(greedy));
        }
        await("all are being read").until(() -> parts(greedy) == 8);

        Answer refused = greedy.tryPublish(name, "text/csv", LARGE);

        assertThat(refused.expect(429).path("detail").asText()).contains("too many large uploads");
        assertThat(refused.header("Retry-After")).isEqualTo("2");
        greedy.publish(name, Definitions.ONE_ROW);
        other.publish(name, LARGE);
        stalled.get(0).close();
        await("a place is free")
                .until(() -> greedy.tryPublish(name, "text/csv", LARGE).status() == 201);
    }

    @Test
    void aShortDiskRefusesUploadsAndKeepsNothingOfThemUntilThereIsRoom() throws Exception {
        Api account = withTopic();
        Socket underWay = stalledUpload(account);
        await("it is being read").until(() -> parts(account) == 1);

        AutoCloseable shortage = closedAfterTest(hub.set("HUB_MIN_FREE_DISK_MB", "1000000000"));

        assertThat(account.tryPublish(name, "text/csv", Definitions.ONE_ROW)
                        .expect(507)
                        .path("detail")
                        .asText())
                .contains("short of disk space");
        Jms jms = closedAfterTest(Jms.core(account));
        jms.send(
                Messenger.PUBLICATIONS,
                Map.of("DXPublicationName", name, "contentType", "text/csv"),
                Definitions.ONE_ROW);
        underWay.getOutputStream().write("K2,5\n".getBytes(UTF_8));
        await("the upload is dropped").until(() -> parts(account) == 0);
        assertThat(account.get("/topics/" + name + "/records").ok()).isEmpty();
        shortage.close();
        assertThat(jms.reply().code()).isZero();
        account.publish(name, Definitions.ONE_ROW);
    }

    @Test
    void oneAccountsHangingTargetsLeaveSessionsForAnother() {
        CountDownLatch release = new CountDownLatch(1);
        closedAfterTest(release::countDown);
        WebService hanging = webService();
        hanging.answer(call -> {
            Unchecked.run(release::await);
            return new WebService.Response(200, "{}");
        });
        apply(Definitions.STOCK + Definitions.webSubscriptions(70, hanging.url()));
        String publication = publish(name, Definitions.ONE_ROW);
        hanging.awaitCalls(32);
        Api other = withTopic();
        other.apply(
                named(
                        "connections: {queue: {type: jms}}\nsubscriptions: {shop: {application: $name, topic: $name, connection: queue}}"));

        assertThat(other.ended(other.child(other.publish(name, Definitions.ONE_ROW), "shop"))
                        .path("status")
                        .asText())
                .isEqualTo("COMPLETE");

        assertThat(hanging.calls()).hasSize(32);
        release.countDown();
        assertThat(Json.column(event(publication).path("children"), "id"))
                .map(id -> ended(id).path("status").asText())
                .hasSize(70)
                .containsOnly("COMPLETE");
    }

    private Api withTopic() {
        Api account = newAccount();
        account.apply(named(Definitions.STOCK));
        return account;
    }

    private long parts(Api account) {
        return hub.database()
                .number(
                        "select count(*) from part join account a on a.id = account_id where a.key = ?",
                        account.account());
    }

    private Socket stalledUpload(Api api) throws IOException {
        Socket socket =
                closedAfterTest(new Socket(hub.url().getHost(), hub.url().getPort()));
        socket.getOutputStream()
                .write(("POST /api/v1/publications/" + name + "/publish HTTP/1.1\r\nHost: hub\r\nAuthorization: Bearer "
                                + api.key() + "\r\nContent-Type: text/csv\r\nContent-Length: 5000000\r\n\r\n"
                                + Definitions.ONE_ROW)
                        .getBytes(UTF_8));
        return socket;
    }
}
