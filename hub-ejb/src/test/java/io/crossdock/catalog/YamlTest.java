package io.crossdock.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"010", "049", "1_000", "1E3", "+49", "0x1F", ".inf", "1.10", "12:30", "NO", "9007199254740993"})
    void aCodeStaysAsItWasWrittenThroughAnExport(String code) {
        JsonNode document = parse("code: " + code);

        assertThat(document.path("code").asText()).isEqualTo(code);
        assertThat(parse(Yaml.write(document))).isEqualTo(document);
    }

    @Test
    void plainValuesKeepTheirTypes() {
        assertThat(parse("---\n{a: [12, -0.5, '12', true, null], b: {c: }, d: ''}\n---\n"))
                .hasToString("{\"a\":[12,-0.5,\"12\",true,null],\"b\":{\"c\":null},\"d\":\"\"}");
    }

    @Test
    void anAliasIsRefusedAndNotTakenForItsName() {
        assertThatThrownBy(() -> parse("a: &secret x\nb: *secret"))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("line 2", "aliases");
    }

    @Test
    void aSecondDocumentIsRefused() {
        assertThatThrownBy(() -> parse("a: 1\n---\nb: 2"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("second document");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a: [1, 2", "a: {b: 1", "a: 1\na: 2", "{[a]: 1}"})
    void aBrokenDocumentIsRefused(String yaml) {
        assertThatThrownBy(() -> parse(yaml)).isInstanceOf(Refusal.class);
    }

    @Test
    void endlessNestingIsRefused() {
        assertThatThrownBy(() -> parse("[".repeat(100_000))).isInstanceOf(Refusal.class);
    }

    private static JsonNode parse(String yaml) {
        return Yaml.parse(yaml.getBytes(UTF_8));
    }
}
