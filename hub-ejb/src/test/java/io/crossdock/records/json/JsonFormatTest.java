package io.crossdock.records.json;

import static io.crossdock.records.Samples.JSON;
import static io.crossdock.records.Samples.JSON_LINES;
import static io.crossdock.records.Samples.delta;
import static io.crossdock.records.Samples.json;
import static io.crossdock.records.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.records.BadData;
import io.crossdock.records.Collected;
import io.crossdock.records.InvalidRow;
import io.crossdock.records.Schema;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonFormatTest {
    private static final Schema ITEMS = delta("*sku, note, kg:decimal, extra:json");

    @Test
    void nullEmptyAndMissingAreThreeThings() {
        assertThat(json(
                                ITEMS,
                                "[{'sku':1,'note':'','kg':'','extra':'a'},{'SKU':'2','note':null,'kg':1.250,'extra':{'a':[1.0,null]}}, {'sku':3}]")
                        .all())
                .containsExactly(
                        "[1, , null, \"a\"]",
                        "[2, null, 1.250, {\"a\":[1.0,null]}]",
                        "[3, <absent>, <absent>, <absent>]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'sku':'K1'},",
                "[{'sku':'K1'}",
                "[{'sku':'K",
                "[{'sku':'K1'}]]",
                "{}",
                "null",
                "{'error':'denied'}",
                "{'errors':[{'sku':'K1'}]}"
            })
    void whatIsCutShortOrHoldsNoRecordsIsRefused(String file) {
        assertThatThrownBy(() -> json(ITEMS, file)).isInstanceOf(BadData.class);
    }

    @Test
    void aPathMustExistButMayBeEmpty() {
        assertThat(json(ITEMS, "{'a':{'b':[]}}", "path: a/b").covered).containsExactly("item");
        assertThatThrownBy(() -> json(ITEMS, "{'a':{'c':[]}}", "path: a/b")).hasMessageContainingAll("'a/b'", "'c'");
        assertThatThrownBy(() -> json(ITEMS, "{'a':{'b':null}}", "path: a/b")).isInstanceOf(BadData.class);
    }

    @Test
    void oddRecordsAreInvalidByLine() {
        assertThat(read(
                                ITEMS,
                                JSON_LINES,
                                "{'sku':'a','sku':'b'}\n7\n\n{'sku':'c','note':[]}\n{'sku':'d','note':'\\ud800'}"
                                        .replace('\'', '"'))
                        .invalid)
                .extracting(InvalidRow::line)
                .containsExactly(1L, 2L, 4L, 5L);
    }

    @Test
    void halfASurrogatePairIsInvalidWhereverItStands() {
        Collected found = json(
                ITEMS,
                "[{'sku':1,'extra':{'a':['\\ud800']}}, {'sku':2,'extra':{'\\udc00':1}}, {'sku':3,'note':'\\ud83d\\ude00'}]");

        assertThat(found.faults()).hasSize(2).allMatch(fault -> fault.contains("surrogate"));
        assertThat(found.of("item")).containsExactly("[3, 😀, <absent>, <absent>]");
    }

    @Test
    void membersMayComeInAnyOrderAndTheOneWithTheVeryNameWins() {
        String file = """
        [{'sku':'1','note':'a'}, {'sku':'2','note':'b'}, {'sku':'3','notes':{'note':'x'},'kg':1},
         {'NOTE':'x','Note':'y','note':'c','sku':'4'}, {'sku' : '5','note':'d','NOTE':'x'}]""";

        assertThat(json(delta("*sku, note"), file).all())
                .containsExactly("[1, a]", "[2, b]", "[3, <absent>]", "[4, c]", "[5, d]");
    }

    @Test
    void limitsAreNamed() {
        assertThatThrownBy(() -> json(ITEMS, "[".repeat(100))).hasMessageContaining("64 levels");
        assertThatThrownBy(() -> json(ITEMS, "[{'note':'" + "x".repeat(1_100_000) + "'}]"))
                .hasMessageContaining("1,000,000 characters");
    }

    @Test
    void theCharsetIsUnicodeOrStated() {
        String file = "[{\"sku\":\"Crème\"}]";
        assertThat(List.of(
                        read(ITEMS, JSON, "\ufeff" + file),
                        read(ITEMS, JSON, file.getBytes(StandardCharsets.UTF_16)),
                        read(ITEMS, JSON, file.getBytes(StandardCharsets.ISO_8859_1), "charset: latin1")))
                .allSatisfy(found ->
                        assertThat(found.all()).singleElement().asString().startsWith("[Crème,"));
        assertThatThrownBy(() -> read(ITEMS, JSON, file.getBytes(StandardCharsets.ISO_8859_1)))
                .isInstanceOf(BadData.class)
                .hasMessageContaining("charset");
    }
}
