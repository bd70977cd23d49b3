package io.crossdock.jobs.scripts;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.crossdock.jobs.tasks.LogLine;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import io.roastedroot.quickjs4j.core.Builtins;
import io.roastedroot.quickjs4j.core.HostFunction;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Answers the calls of {@code runner.js}, each within a limit. */
final class ScriptHost implements AutoCloseable {
    private static final int MAX_LOG_LINES = 1_000;
    private static final int MAX_READINGS = 100;
    private static final long MAX_INLINE_CHARS = 4L << 20;
    private static final long MAX_FILE_CHARS = 512L << 20;

    private interface Answer {
        Object to(String argument) throws IOException;
    }

    private final Script script;
    private final Writer result;
    private final List<ResourcePages> readings = new CopyOnWriteArrayList<>();
    private final List<LogLine> log = new CopyOnWriteArrayList<>();
    private long written;
    private @Nullable String failure = "It stopped without a result";

    ScriptHost(Script script, Writer result) {
        this.script = script;
        this.result = result;
    }

    Builtins builtins() {
        return Builtins.builder("host")
                .add(
                        call("task", any -> task()),
                        call("text", key -> begin(ResourcePages.ofText(fileOf(key)))),
                        call("json", key -> begin(ResourcePages.ofJson(fileOf(key)))),
                        call("elements", key -> begin(ResourcePages.ofElements(fileOf(key)))),
                        call("next", this::nextPage),
                        call("write", this::write),
                        call("info", text -> log(LogLine.Type.INFO, text)),
                        call("warning", text -> log(LogLine.Type.WARNING, text)),
                        call("error", text -> log(LogLine.Type.ERROR, text)),
                        call("done", any -> end(null)),
                        call("failed", this::end))
                .build();
    }

    List<LogLine> logged() {
        return List.copyOf(log);
    }

    /** Why the script gave no result, if it gave none. */
    Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void close() throws IOException {
        for (ResourcePages reading : readings) {
            reading.source().close();
        }
    }

    private ObjectNode task() throws IOException {
        StringWriter data = new StringWriter();
        try (JsonParser parser = script.data().traverse();
                JsonGenerator json = Json.MAPPER.createGenerator(data)) {
            parser.nextToken();
            PortableNumbers.copyValue(parser, json);
        }
        ObjectNode task = Json.MAPPER
                .createObjectNode()
                .put("code", script.code())
                .put("response", script.response().name())
                .putRawValue("data", new RawValue(data.toString()));
        ObjectNode resources = task.putObject("resources");
        script.resources()
                .forEach((key, source) -> resources.put(key, source.form().name()));
        return task;
    }

    private Path fileOf(String key) {
        if (readings.size() == MAX_READINGS) {
            throw Refusal.invalid("A script may go through its resources " + MAX_READINGS + " times");
        }
        return Optional.ofNullable(script.resources().get(key))
                .orElseThrow(() -> Refusal.invalid("The script has no resource '" + key + "'"))
                .file();
    }

    private String begin(ResourcePages pages) {
        readings.add(pages);
        return Integer.toString(readings.size() - 1);
    }

    private Object nextPage(String cursor) throws IOException {
        return requireNonNullElse(readings.get(Integer.parseInt(cursor)).next().get(), NullNode.getInstance());
    }

    private boolean write(String text) throws IOException {
        written += text.length();
        if (written > (script.response() == Script.Response.FILE ? MAX_FILE_CHARS : MAX_INLINE_CHARS)) {
            throw Refusal.tooLarge("A script's result is limited to 4 MiB, or with the response FILE to 512 MiB");
        }
        result.write(text);
        return true;
    }

    private boolean end(@Nullable String reason) {
        failure = reason;
        return true;
    }

    private boolean log(LogLine.Type type, String text) {
        if (log.size() == MAX_LOG_LINES) {
            return log.add(
                    new LogLine(LogLine.Type.WARNING, "SCRIPT_LOG_FULL", "Further lines were left out.", List.of()));
        }
        return log.size() < MAX_LOG_LINES && log.add(new LogLine(type, "SCRIPT_LOG", Texts.storable(text), List.of()));
    }

    private static HostFunction call(String name, Answer answer) {
        return new HostFunction(name, List.of(String.class), Object.class, arguments -> {
            try {
                return answer.to(String.valueOf(arguments.get(0)));
            } catch (JsonProcessingException e) {
                throw Refusal.invalid("A resource cannot be loaded. "
                        + Documents.unreadable("JSON", e).getMessage());
            } catch (IOException e) {
                throw Refusal.invalid("The script's text could not be read or written as UTF-8: " + e.getMessage());
            }
        });
    }
}
