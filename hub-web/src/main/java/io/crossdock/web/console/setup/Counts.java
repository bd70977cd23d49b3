package io.crossdock.web.console.setup;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Json;
import io.crossdock.web.console.Words;
import java.util.stream.Collectors;

/** The counts of an event or a task, in words. */
public final class Counts {
    private Counts() {}

    /** Such as "3 inserted, 1 failed". Zeros are left out. */
    public static String inWords(Object counts) {
        String words = Json.MAPPER
                .<JsonNode>valueToTree(counts)
                .propertyStream()
                .filter(count -> count.getValue().isNumber() && count.getValue().asLong() > 0)
                .map(count -> Words.number(count.getValue().asLong()) + " " + count.getKey())
                .collect(Collectors.joining(", "));
        return words.isEmpty() ? "–" : words;
    }
}
