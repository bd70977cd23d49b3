package io.crossdock.connectors.http;

import static io.crossdock.connectors.Fixtures.plan;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.TestChange;
import io.crossdock.connectors.TestLoad;
import io.crossdock.connectors.http.TestService.Request;
import io.crossdock.connectors.http.TestService.Response;
import io.crossdock.platform.Pause;
import io.crossdock.records.Kind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalsTest extends ServiceCase {
    private static final Response OK = new Response(200, "{}");

    private record Owed(Kind kind, long place, boolean failedBefore, Item item, List<String> formerIdentity)
            implements Change {
        Owed(String sku) {
            this(Kind.CREATE, 0, true, ServiceCase.item(sku).item(), null);
        }
    }

    @Test
    void aRefusedBatchIsSplitUntilTheRecordsAtFaultAreAlone() {
        answer(request ->
                request.skus().contains("K1") || request.skus().contains("K2") ? new Response(422, "no price") : OK);

        TestLoad load = deliver("", items(8));

        assertThat(load.results())
                .hasSize(8)
                .filteredOn(one -> !one.endsWith("INSERTED"))
                .containsExactly("K1 REFUSED", "K2 REFUSED");
        assertThat(load.receipt("K2").reason()).endsWith("422: no price");
        assertThat(service.requests)
                .hasSize(7)
                .map(request -> request.header("Idempotency-Key"))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 401, 403})
    void anExpiredPasswordFailsTheAttemptAndNoRecord(int status) {
        answer(request ->
                new Response(status, "{'error': 'password expired', 'request': '" + UUID.randomUUID() + "'}"));
        TestLoad load = TestLoad.of(plan(""), items(2_000));

        assertThatThrownBy(() -> deliver(load))
                .isInstanceOf(ConnectorFailure.class)
                .hasMessageContaining("password expired");
        assertThat(load.receipts()).isEmpty();
        assertThat(service.requests).hasSizeLessThan(250);
    }

    @Test
    void badRecordsDoNotBlockTheSubscription() {
        answer(422, "no price");
        assertThat(deliver("", item("K1")).results()).containsExactly("K1 REFUSED");
        assertThat(deliver("", new Owed("K1"), new Owed("K2"), item("K3")).results())
                .containsExactly("K1 REFUSED", "K2 REFUSED", "K3 REFUSED");

        subscriber.attemptNumber = 4;
        assertThatThrownBy(() -> deliver("", items(2))).hasMessageContaining("in the same words");
        subscriber.attemptNumber = 5;
        assertThat(deliver("", items(2)).results()).containsExactly("K1 REFUSED", "K2 REFUSED");
    }

    @Test
    void refusalsThatDifferAreTheRecordsOwn() {
        answer(request -> new Response(400, request.skus() + " has no price"));

        assertThat(deliver("", items(2)).results()).containsExactly("K1 REFUSED", "K2 REFUSED");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "429 | 120 | PT2M",
                "503 | Sat, 02 Jan 2027 10:05:00 GMT | PT5M",
                "409 | 30 | PT30S",
                "503 | 99999999999 | PT24H",
                "503 | soon | PT0S"
            })
    void retryAfterIsHandedOn(int status, String header, Duration wait) {
        answer(request -> new Response(status, "", Map.of("Retry-After", header)));

        assertThatThrownBy(() -> deliver("", items(2)))
                .isInstanceOfSatisfying(
                        ConnectorFailure.class,
                        failure -> assertThat(failure.retryAfter()).isEqualTo(wait));
        assertThat(service.requests).hasSize(1);
    }

    @Test
    void aShortRetryAfterIsWaitedOutWithinTheAttempt() {
        answer(request -> service.requests.size() == 1 ? new Response(429, "", Map.of("Retry-After", "0")) : OK);

        assertThat(deliver("", items(1)).results()).containsExactly("K1 INSERTED");
    }

    @Test
    void aRetrySendsOnlyTheBatchesThatWereNotAcceptedUnderTheirOldKeys() {
        CountDownLatch allInFlight = new CountDownLatch(3);
        answer(request -> {
            allInFlight.countDown();
            boolean together = Uninterruptibles.awaitUninterruptibly(allInFlight, Duration.ofSeconds(20));
            return together && request.skus().contains("K3") ? OK : new Response(503, "");
        });
        TestLoad load = TestLoad.of(plan("'request': {'batchSize': 2, 'parallelism': 3}"), items(5));

        assertThatThrownBy(() -> deliver(load)).hasMessageContaining("503");
        assertThat(load.results()).containsExactly("K3 INSERTED", "K4 INSERTED");
        List<String> firstKeys = service.requests.stream()
                .map(request -> request.header("Idempotency-Key"))
                .toList();
        service.requests.clear();
        answer(request -> OK);

        assertThat(deliver(unsettled(load)).results()).containsExactly("K1 INSERTED", "K2 INSERTED", "K5 INSERTED");
        assertThat(service.requests)
                .hasSize(2)
                .map(request -> request.header("Idempotency-Key"))
                .isSubsetOf(firstKeys);
    }

    @Test
    void aBatchWhoseSplitBrokeOffIsRepeatedInTheSamePieces() {
        Function<Request, Response> picky = request -> request.skus().size() > 1 ? new Response(413, "") : OK;
        answer(request -> request.skus().equals(List.of("K2")) ? new Response(503, "") : picky.apply(request));
        TestLoad load = TestLoad.of(plan(""), items(2));
        assertThatThrownBy(() -> deliver(load)).hasMessageContaining("503");
        answer(picky);

        assertThat(deliver(unsettled(load)).results()).containsExactly("K1 INSERTED", "K2 INSERTED");
        assertThat(service.requests.stream()
                        .map(request -> request.header("Idempotency-Key"))
                        .distinct())
                .hasSize(3);
    }

    @Test
    void parallelRequestsAreBoundedAndKeepTheOrderOfEachKey() {
        List<String> inFlight = new ArrayList<>();
        List<List<String>> seen = new ArrayList<>();
        answer(request -> {
            synchronized (inFlight) {
                inFlight.add(request.url());
                seen.add(List.copyOf(inFlight));
            }
            Pause.of(Duration.ofMillis(3));
            synchronized (inFlight) {
                inFlight.remove(request.url());
            }
            return OK;
        });
        Random random = new Random(6);

        deliver(
                "'request': {'path': '/{sku}', 'parallelism': 3}",
                IntStream.range(0, 40)
                        .mapToObj(i -> TestChange.insert("K" + random.nextInt(5), "Mug", "" + i))
                        .toArray(Change[]::new));

        assertThat(seen)
                .hasSize(40)
                .allSatisfy(urls -> assertThat(urls).hasSizeLessThanOrEqualTo(3).doesNotHaveDuplicates());
    }
}
