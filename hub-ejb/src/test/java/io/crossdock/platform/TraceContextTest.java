package io.crossdock.platform;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TraceContextTest {
    private static final String FIRST = "00-" + "1".repeat(32) + "-" + "1".repeat(16) + "-01";
    private static final String SECOND = FIRST.replace('1', '2');

    @Test
    void aStateStaysWithItsOwnParent() {
        ObjectNode attributes = TraceContext.addTo(
                Json.MAPPER.createObjectNode(), Map.of("traceparent", FIRST, "tracestate", "erp=1")::get);

        TraceContext.overlay(attributes, Json.MAPPER.createObjectNode().put("shift", "night"));
        assertThat(TraceContext.in(attributes)).isEqualTo(Map.of("traceparent", FIRST, "tracestate", "erp=1"));

        TraceContext.addTo(attributes, Map.of("traceparent", SECOND)::get);
        assertThat(TraceContext.in(attributes)).isEqualTo(Map.of("traceparent", SECOND));
    }
}
