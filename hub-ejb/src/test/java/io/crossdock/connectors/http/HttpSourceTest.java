package io.crossdock.connectors.http;

import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.SCHEMA;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.spec;
import static io.crossdock.connectors.Fixtures.tenant;
import static io.crossdock.connectors.http.TestService.reply;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonGenerator;
import io.crossdock.connectors.DeadPort;
import io.crossdock.connectors.Source;
import io.crossdock.connectors.SourceContract;
import io.crossdock.connectors.http.TestService.Request;
import io.crossdock.connectors.http.client.HttpSettings;
import io.crossdock.platform.Json;
import io.crossdock.records.RecordSet;
import io.crossdock.records.Row;
import io.crossdock.records.json.JsonRows;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpSourceTest extends SourceContract<HttpSettings> {
    private static final int PAGE = 1_000;

    private final TestService service = new TestService();
    private volatile int brokenPage = -1;

    HttpSourceTest() {
        super(spec("'path': '/items'"));
    }

    @AfterEach
    void stop() {
        service.close();
    }

    @Override
    protected Source<HttpSettings> source() {
        return service.connector;
    }

    @Override
    protected HttpSettings settings() {
        return TestService.settings(service.url() + "/api", "'headers': {'X-Key': 'k'}");
    }

    @Override
    protected HttpSettings brokenSettings() throws IOException {
        return TestService.settings("http://127.0.0.1:" + DeadPort.number(), "");
    }

    /** In pages that a Link header joins. */
    @Override
    protected void offer(List<Row> rows) {
        service.answer = exchange -> {
            int page =
                    Integer.parseInt(requireNonNullElse(exchange.getRequestURI().getQuery(), "0"));
            StringWriter body = new StringWriter();
            try (JsonGenerator json = Json.MAPPER.createGenerator(body)) {
                json.writeStartArray();
                for (Row row : rows.subList(page * PAGE, Math.min(rows.size(), (page + 1) * PAGE))) {
                    new JsonRows(ITEM).write(row, json);
                }
                json.writeEndArray();
            }
            String next =
                    (page + 1) * PAGE < rows.size() ? ", <?" + (page + 1) + ">; title=\"a, b\"; rel=\"next last\"" : "";
            exchange.getResponseHeaders().set("Link", "<?0>; rel=first" + next);
            reply(exchange, page == brokenPage ? 503 : 200, body.toString());
        };
    }

    @Override
    protected AutoCloseable breakMidway() {
        brokenPage = 3;
        return () -> brokenPage = -1;
    }

    /** Answers with these bodies in turn, and then with the last again. */
    private void serve(String paging, String... pages) {
        fetch.recordSets = List.of(RecordSet.at("item", "items"));
        fetch.spec = spec("'path': '/items?limit=1', 'paging': {" + paging + "}");
        service.answer = exchange ->
                reply(exchange, 200, pages[Math.min(service.requests.size(), pages.length) - 1].replace('\'', '"'));
    }

    private static String page(String sku, String more) {
        return "{'items': [{'sku': '" + sku + "'}], 'more': {'at': " + more + "}}";
    }

    @Test
    void nextLinksInTheBodyAreFollowedWithTheConnectionsHeaders() {
        serve(
                "'next': 'more/at'",
                page("A", "'" + service.url() + "/api/p2'"),
                page("B", "'p3?x=1'"),
                page("C", "null"));

        run();

        assertThat(fetch.keys()).isEqualTo("[[A, B, C]]");
        assertThat(service.requests).map(Request::url).containsExactly("/api/items?limit=1", "/api/p2", "/api/p3?x=1");
        assertThat(service.requests).map(request -> request.header("X-Key")).containsOnly("k");
    }

    @Test
    void aCursorGoesBackEncoded() {
        serve(
                "'cursor': 'more/at', 'parameter': 'after'",
                page("A", "'a+b/c=&d'"),
                page("B", "9007199254740993"),
                page("C", "''"));

        run();

        assertThat(fetch.keys()).isEqualTo("[[A, B, C]]");
        assertThat(service.requests)
                .map(Request::url)
                .endsWith("/api/items?limit=1&after=a%2Bb%2Fc%3D%26d", "/api/items?limit=1&after=9007199254740993");
    }

    @Test
    void numberedPagesEndAtAnEmptyOne() {
        serve("'page': 'p', 'firstPage': 0", page("A", "0"), page("B", "0"), "{'items': []}");

        run();

        assertThat(fetch.keys()).isEqualTo("[[A, B]]");
        assertThat(service.requests)
                .map(request -> request.url().replaceFirst(".*&", ""))
                .containsExactly("p=0", "p=1", "p=2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'next': 'more/at'                       | 2 | Page 2 leads back to an earlier page
            'cursor': 'more/at', 'parameter': 'c'   | 2 | Page 2 leads back to an earlier page
            'page': 'p'                             | 2 | Page 2: It repeats an earlier page
            'next': 'more/at', 'maxPages': 1        | 1 | more than 1 pages
            'next': 'more'                          | 1 | 'more' is not a text or a number
            'page': 'p', 'items': 'products'        | 1 | Cannot find the array of records
            """)
    void loopsAndLimitsAreErrors(String paging, int requests, String reason) {
        serve(paging, page("A", "'again'"));

        assertThatThrownBy(this::run).hasMessageContaining(reason);
        assertThat(service.requests).hasSize(requests);
        assertThat(fetch.publications).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://127.0.0.1:OTHER/",
                "//127.0.0.1:OTHER/",
                "http://localhost:OWN/",
                "https://127.0.0.1:OWN/"
            })
    void aNextLinkCannotLeaveTheOrigin(String link) {
        try (TestService other = new TestService()) {
            serve(
                    "'next': 'more/at'",
                    page(
                            "A",
                            "'" + link.replace("OTHER", "" + other.port()).replace("OWN", "" + service.port()) + "'"));

            assertThatThrownBy(this::run).hasMessageEndingWith("The next link is not a URL on " + service.url());
            assertThat(other.requests).isEmpty();
        }
    }

    @Test
    void anEmptyArrayBesideTheRecordsIsNotTakenForTheEnd() {
        serve("'page': 'p'", "{'errors': [], 'result': " + page("A", "0") + "}");
        fetch.recordSets = List.of(RecordSet.at("item", "result/items"));

        assertThatThrownBy(this::run).hasMessageContaining("paging.items must give its path");
    }

    @Test
    void aPagePastTheLimitIsRefused() {
        service.answer = exchange -> reply(exchange, 200, "[]" + " ".repeat(32 << 20));

        assertThatThrownBy(this::run).hasMessageContaining("larger than 32 MB");
    }

    @Test
    void anAccountFetchesOnlyFromAnAllowedHost() {
        assertThatThrownBy(() -> source().fetch(settings(), tenant(), fetch))
                .hasMessageContaining("not allowed to reach");
        assertThat(service.requests).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"'next': 'a', 'page': 'p'", "'cursor': 'a'", "'items': 'a'", "'maxPages': 0"})
    void pagingThatContradictsItselfIsRefusedWhenSaved(String paging) {
        assertThat(problems(found -> source().check(spec("'paging': {" + paging + "}"), SCHEMA, found)))
                .hasSize(1);
    }
}
