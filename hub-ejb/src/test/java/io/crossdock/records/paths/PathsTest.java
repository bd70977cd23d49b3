package io.crossdock.records.paths;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Upload;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathsTest {
    private static final String JSON = """
            {"orders": [{"id": 5, "state": {"code": "open"}, "lines": [{"n": 1}, {"n": 2}]},
                        {"id": "6", "state": {"code": "a]b"}, "lines": {"n": 3}},
                        {"id": 9007199254740993, "net": 1.10, "huge": 1e999999999}],
             "a/b": "slash", "odd name": "space"}""";
    private static final String XML =
            "<o:orders xmlns:o='urn:o'><order id='5'><n>1</n><n>2</n></order><order id='6'><n><![CDATA[3]]></n></order></o:orders>";
    private static final List<String> PIECES = List.of(
            "/",
            "/",
            "[",
            "]",
            "[]",
            "=",
            "!=",
            "'",
            "\"",
            ".",
            "..",
            " ",
            "$",
            "$.",
            "@",
            "*",
            "?(",
            "(",
            ")",
            "::",
            "|",
            ",",
            ":",
            "-",
            "\\",
            "0",
            "1",
            "5",
            "99999999999",
            "orders",
            "order",
            "id",
            "n",
            "count",
            "length()",
            "é🍮");

    private static <N> String select(Dialect<N> dialect, String document, String path) throws IOException {
        N root = dialect.parse(new Upload(new ByteArrayInputStream(document.getBytes(UTF_8)), null));
        return dialect.path(path).select(root).stream().map(dialect::text).collect(joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            orders[]/id                          | 5 6 9007199254740993
            /orders/id                           | 5 6 9007199254740993
            orders[2]/id                         | 6
            orders[4]/id                         | ``
            orders[]/lines[]/n                   | 1 2 3
            orders[]/lines[1]/n                  | 1 3
            orders[id=5]/lines[2]/n              | 2
            orders[id=6]/./id                    | 6
            orders[id='5']/id                    | 5
            orders[id!=5][id != 6]/net           | 1.10
            orders[net=1.1]/id                   | 9007199254740993
            orders[id=9007199254740992]/id       | ``
            orders[state/code='a]b']/id          | 6
            orders/huge                          | 1E+999999999
            'a/b'                                | slash
            odd name                             | space
            $.orders[*].id                       | 5 6 9007199254740993
            $.orders[2].net                      | 1.10
            $.orders[?(@.state.code == 'open')].id | 5
            $.orders.length()                    | 3
            $.nothing.there                      | ``
            """)
    void aPathIntoJsonFindsItsValues(String path, String found) throws IOException {
        assertThat(select(new JsonDialect(), JSON, path)).isEqualTo(found);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /orders/order/@id               | 5 6
            orders/order[@id=6]/n           | 3
            orders/order[1]/n[2]/text()     | 2
            count(//n)                      | 3
            """)
    void aPathIntoXmlFindsItsValues(String path, String found) throws IOException {
        assertThat(select(new XmlDialect(), XML, path)).isEqualTo(found);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a[",
                "a[0]",
                "a[id]",
                "a[id>5]",
                "a[id==5]",
                "a//b",
                "a/",
                "../a",
                "a]b",
                "'a",
                "a[99999999999]",
                "$.a[?(",
                "$.."
            })
    void aMalformedPathIntoJsonIsRefusedByName(String path) {
        assertThatThrownBy(() -> new JsonDialect().path(path))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(path);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a[", "o:order", "$id", "document('other.xml')", "nothing()"})
    void aMalformedPathIntoXmlIsRefusedByName(String path) {
        assertThatThrownBy(() -> new XmlDialect().path(path))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(path);
    }

    @Test
    void anyTextIsAPathOrIsRefused() throws IOException {
        assertThat(pathsAmongRandomTexts(new JsonDialect(), JSON)).isBetween(1_000, 19_000);
        assertThat(pathsAmongRandomTexts(new XmlDialect(), XML)).isBetween(1_000, 19_000);
    }

    private static <N> int pathsAmongRandomTexts(Dialect<N> dialect, String document) throws IOException {
        N root = dialect.parse(new Upload(new ByteArrayInputStream(document.getBytes(UTF_8)), null));
        Random random = new Random(6);
        int paths = 0;
        for (int i = 0; i < 20_000; i++) {
            String text = random.ints(1 + random.nextInt(7), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(joining());
            Throwable thrown =
                    catchThrowable(() -> dialect.path(text).select(root).forEach(dialect::typedValue));
            if (thrown == null) {
                paths++;
            } else {
                assertThat(thrown).as(text).isInstanceOf(Refusal.class);
            }
        }
        return paths;
    }

    @Test
    void aRandomPathToAValueFindsExactlyThatValue() {
        Random random = new Random(6);
        for (int i = 0; i < 2_000; i++) {
            JsonNode document = TextNode.valueOf("wanted");
            Deque<String> steps = new ArrayDeque<>();
            for (int depth = random.nextInt(5); depth >= 0; depth--) {
                String name = PIECES.get(random.nextInt(PIECES.size())).replace("'", "") + depth;
                ObjectNode parent = Json.MAPPER.createObjectNode();
                int size = 1 + random.nextInt(3);
                int place = random.nextInt(size);
                for (int item = 0; item < size; item++) {
                    parent.withArrayProperty(name)
                            .addObject()
                            .put("id", item)
                            .set("v", item == place ? document : TextNode.valueOf("other"));
                }
                steps.push("'" + name + "'" + (random.nextBoolean() ? "[" + (place + 1) + "]" : "[id=" + place + "]")
                        + "/v");
                document = parent;
            }
            String path = String.join("/", steps);

            assertThat(new JsonDialect().path(path).select(document))
                    .as(path)
                    .containsExactly(TextNode.valueOf("wanted"));
        }
    }
}
