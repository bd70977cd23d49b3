package io.crossdock.items.tasks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.jobs.tasks.RequestBody;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Spool;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The parameters that the find tasks share. */
record Find(@Nullable Mode findMode, @Nullable RequestBody request, List<Wanted> outputs) {
    static final String JSON = "application/json";

    Find {
        outputs = outputs == null || outputs.isEmpty()
                ? List.of(new Wanted(JSON, RequestBody.Method.INLINE, "json"))
                : outputs;
    }

    enum Mode {
        REQUEST
    }

    record Wanted(String mediaType, RequestBody.Method outputMode, String outputKey) {
        Wanted {
            mediaType = requireNonNullElse(mediaType, JSON);
            outputMode = requireNonNullElse(outputMode, RequestBody.Method.INLINE);
            outputKey = requireNonNullElse(outputKey, "json");
            if (!mediaType.equals(JSON)) {
                throw Refusal.invalid("mediaType must be " + JSON + "; table-export-items writes the other formats");
            }
        }
    }

    /** @param result under each output's key, the elements or a link to the file that holds them */
    record Found(long totalElements, ObjectNode result) {}

    <T> T read(TaskRun run, Class<T> type) {
        return request == null ? Documents.bind(Json.MAPPER.createObjectNode(), type) : request.read(run.files(), type);
    }

    /** @param elements hands over each one, whenever it is asked */
    Found answer(TaskRun run, long total, Consumer<Consumer<Record>> elements) {
        ObjectNode result = Json.MAPPER.createObjectNode();
        for (Wanted wanted : outputs) {
            result.set(
                    wanted.outputKey(),
                    wanted.outputMode() == RequestBody.Method.INLINE ? inline(elements) : attached(run, elements));
        }
        return new Found(total, result);
    }

    private static JsonNode inline(Consumer<Consumer<Record>> elements) {
        ArrayNode all = Json.MAPPER.createArrayNode();
        AtomicLong characters = new AtomicLong();
        elements.accept(element -> {
            String json = Json.write(element);
            if (characters.addAndGet(json.length()) > 8 << 20) {
                throw Refusal.tooLarge(
                        "An inline result is limited to 8 MiB; ask for a page, or for the outputMode ATTACHMENT");
            }
            all.add(Json.read(json, JsonNode.class));
        });
        return all;
    }

    private static JsonNode attached(TaskRun run, Consumer<Consumer<Record>> elements) {
        try (Spool spool = new Spool()) {
            elements.accept(element -> spool.add(Json.write(element).getBytes(UTF_8)));
            return Json.MAPPER.valueToTree(run.files().write("result.json", JSON, out -> {
                out.write('[');
                Iterator<byte[]> all = spool.iterator();
                while (all.hasNext()) {
                    out.write(all.next());
                    if (all.hasNext()) {
                        out.write(',');
                    }
                }
                out.write(']');
            }));
        }
    }
}
