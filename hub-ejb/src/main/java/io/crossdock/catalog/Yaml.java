package io.crossdock.catalog;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Definitions as YAML. */
public final class Yaml {
    private static final YAMLFactory FACTORY = YAMLFactory.builder()
            .enable(com.fasterxml.jackson.core.StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS, YAMLParser.Feature.EMPTY_STRING_AS_NULL)
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .build();

    private Yaml() {}

    public static JsonNode parse(byte[] yaml) {
        try {
            return Json.MAPPER.reader().with(FACTORY).readTree(yaml);
        } catch (IOException e) {
            throw Documents.unreadable("YAML", e);
        }
    }

    public static String write(JsonNode document) {
        try {
            return Json.MAPPER.writer().with(FACTORY).writeValueAsString(document);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
