package io.crossdock.records.xml;

import static io.crossdock.records.Samples.XML;
import static io.crossdock.records.Samples.delta;
import static io.crossdock.records.Samples.json;
import static io.crossdock.records.Samples.read;
import static io.crossdock.records.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.records.BadData;
import io.crossdock.records.Schema;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmlFormatTest {
    private static final Schema ITEMS = delta("*sku, note");

    @Test
    void oneElementOrTwoComeFromTheSamePath() {
        String one = "<x:item><x:sku>K1</x:sku></x:item>";
        for (int count = 0; count <= 2; count++) {
            String file = "<x:feed xmlns:x='urn:x'><x:list>" + one.repeat(count) + "</x:list></x:feed>";
            assertThat(read(ITEMS, XML, file, "path: feed/list/item").all())
                    .isEqualTo(Collections.nCopies(count, "[K1, <absent>]"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<feed v='1'><head><note>hello</note></head><article><sku>K1</sku><note>a&amp;<![CDATA[<]]></note></article></feed>",
                "<items><item sku='K1' note='a&amp;&lt;'/></items>",
                "<item><sku>K1</sku><!-- remark --><note>a&amp;&lt;</note></item>"
            })
    void recordsAreFoundWithoutAPath(String file) {
        assertThat(read(ITEMS, XML, file).all()).containsExactly("[K1, a&<]");
    }

    @Test
    void aFileOfSomethingElseIsNoEmptySnapshot() {
        assertThatThrownBy(() -> read(ITEMS, XML, "<feed><error>denied</error></feed>"))
                .hasMessageContaining("'path'");
        assertThatThrownBy(() -> read(ITEMS, XML, "<feed>Access denied</feed>")).isInstanceOf(BadData.class);
        assertThatThrownBy(() -> read(ITEMS, XML, "<feed><error>denied</error></feed>", "path: feed/item"))
                .hasMessageContaining("'error'");
        assertThatThrownBy(() -> read(ITEMS, XML, "<feed><item><sku>K1</sku></item>"))
                .isInstanceOf(BadData.class);
        assertThat(read(ITEMS, XML, "<feed><items/></feed>").covered).containsExactly("item");
        assertThat(read(ITEMS, XML, "<feed count='0'/>").covered).containsExactly("item");
    }

    @Test
    void aDoctypeIsPassedOverAndNothingIsFetched(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "not a DTD");
        for (Path dtd : List.of(file, folder.resolve("absent.dtd"))) {
            assertThat(read(
                                    ITEMS,
                                    XML,
                                    "<!DOCTYPE feed SYSTEM '" + dtd.toUri()
                                            + "'><feed><item><sku>K1</sku></item></feed>")
                            .all())
                    .hasSize(1);
        }
        assertThatThrownBy(() -> read(
                        ITEMS,
                        XML,
                        "<!DOCTYPE feed [<!ENTITY e SYSTEM '" + file.toUri()
                                + "'>]><feed><item><sku>&e;</sku></item></feed>"))
                .isInstanceOf(BadData.class)
                .hasMessageContaining("not expanded");
    }

    @Test
    void theDeclarationStatesTheCharset() {
        String body = "<items><item sku='é'/></items>";
        assertThat(read(
                                ITEMS,
                                XML,
                                ("<?xml version='1.0' encoding='ISO-8859-1'?>" + body)
                                        .getBytes(StandardCharsets.ISO_8859_1))
                        .all())
                .containsExactly("[é, <absent>]");
        assertThatThrownBy(() -> read(ITEMS, XML, body.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("charset");
    }

    @Test
    void limitsAreNamed() {
        assertThatThrownBy(() -> read(ITEMS, XML, "<a>".repeat(100))).hasMessageContaining("64 levels");
        assertThatThrownBy(() -> read(ITEMS, XML, "<a><item><sku>" + "x".repeat(1_100_000) + "</sku></item></a>"))
                .hasMessageContaining("1,000,000 characters");
    }

    @Test
    void aCharacterThatXmlCannotHoldIsRefusedRatherThanDropped() {
        assertThatThrownBy(() -> write(json(ITEMS, "[{'sku':'a\\u0001'}]"), XML))
                .hasMessage("Line 1, field 'sku': XML cannot hold the character U+0001");
    }

    @Test
    void anElementWinsOverAnAttributeOfItsName() {
        assertThat(read(ITEMS, XML, "<a><item sku='7'><sku>K1</sku></item></a>").all())
                .containsExactly("[K1, <absent>]");
    }
}
