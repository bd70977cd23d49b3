package io.crossdock.jobs.reports;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.jobs.tasks.LogLine;
import io.crossdock.jobs.tasks.Metadata;
import io.crossdock.platform.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

public final class JsonReport {
    private JsonReport() {}

    public static void write(ExecutionReport report, OutputStream out) throws IOException {
        try (JsonGenerator json = Json.MAPPER.createGenerator(out)) {
            json.writeStartObject();
            json.writeStringField("id", report.id());
            json.writeStringField("name", report.name());
            json.writeStringField("status", report.status());
            json.writeStringField("error", report.error());
            json.writeArrayFieldStart("tasks");
            for (StepView step : report.steps()) {
                writeStep(step, report.lines().apply(step), json);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    private static void writeStep(StepView step, Iterable<LogLine> lines, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (Map.Entry<String, JsonNode> member :
                Json.MAPPER.<JsonNode>valueToTree(step).properties()) {
            json.writePOJOField(member.getKey(), member.getValue());
        }
        json.writeArrayFieldStart("logs");
        for (LogLine line : lines) {
            json.writeStartObject();
            json.writeStringField("type", line.type().toString());
            json.writeStringField("code", line.code());
            json.writeStringField("message", line.message());
            writeMetadata("metadata", line.metadata(), json);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void writeMetadata(String name, List<Metadata> members, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(name);
        for (Metadata member : members) {
            if (member.members() == null) {
                json.writeStringField(member.name(), member.value());
            } else {
                writeMetadata(member.name(), member.members(), json);
            }
        }
        json.writeEndObject();
    }
}
