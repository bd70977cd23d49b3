package io.crossdock.jobs.scripts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Closer;
import io.crossdock.jobs.tasks.FileLink;
import io.crossdock.jobs.tasks.Suspension;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskFiles;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.records.formats.Formats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
class ExecuteJavaScript implements Task<ExecuteJavaScript.Parameters> {
    private static final int DEFAULT_SECONDS = 30;
    private static final int MAX_SECONDS = 600;
    private static final int MAX_CODE_BYTES = 4 << 20;

    record Parameters(
            @Nullable String expression,
            @Nullable FileLink expressionFile,
            JsonNode data,
            List<Attached> resources,
            Script.Response response,
            String outputFileName,
            @Nullable String outputMediaType,
            Integer timeoutSeconds) {
        Parameters {
            data = data == null || data.isNull() ? Json.MAPPER.createObjectNode() : data;
            resources = requireNonNullElse(resources, List.of());
            response = requireNonNullElse(response, Script.Response.INLINE);
            outputFileName = requireNonNullElse(outputFileName, "result.json");
            timeoutSeconds = requireNonNullElse(timeoutSeconds, DEFAULT_SECONDS);
            if ((expression == null) == (expressionFile == null)) {
                throw Refusal.invalid("Give either expression or expressionFile");
            }
            if (timeoutSeconds < 1 || timeoutSeconds > MAX_SECONDS) {
                throw Refusal.invalid("timeoutSeconds must be from 1 to " + MAX_SECONDS);
            }
            if (resources.size() > 20
                    || resources.stream().map(Attached::key).distinct().count() < resources.size()) {
                throw Refusal.invalid("A script has up to 20 resources, each with a key of its own");
            }
        }
    }

    record Attached(String key, FileLink file, Script.Form loadAs) {}

    /** @param result JSON, or a link to a file */
    record Returned(Object result) {}

    @Inject
    Formats formats;

    @Inject
    Clock clock;

    private final Seats seats = Seats.ofThisNode();

    @Override
    public String name() {
        return "code-execute-javascript";
    }

    @Override
    public Class<Parameters> inputType() {
        return Parameters.class;
    }

    @Override
    public Set<String> codeParameters() {
        return Set.of("expression", "expressionFile");
    }

    @Override
    public Record run(Parameters input, TaskRun run) {
        long accountId = run.caller().accountId();
        if (!seats.take(accountId)) {
            return new Suspension(clock.instant().plusMillis(250));
        }
        try (Closer temporary = Closer.create()) {
            return execute(input, run, temporary);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            seats.leave(accountId);
        }
    }

    /** Resources and the result go through local files, so that the thread which may be interrupted never uses the database. */
    private Returned execute(Parameters input, TaskRun run, Closer temporary) throws IOException {
        Map<String, Script.Source> resources = new LinkedHashMap<>();
        for (Attached resource : input.resources()) {
            Path copy = fileIn(temporary);
            try (OutputStream out = Files.newOutputStream(copy)) {
                run.files().open(resource.file()).transferTo(out);
            }
            resources.put(resource.key(), new Script.Source(copy, resource.loadAs()));
        }
        Script script = new Script(
                codeOf(input, run.files()),
                input.data(),
                resources,
                input.response(),
                Duration.ofSeconds(input.timeoutSeconds()));
        Path result = fileIn(temporary);
        try (Writer out = new OutputStreamWriter(Files.newOutputStream(result), UTF_8)) {
            Sandbox.run(script, out, run.report(), run::confirm);
        }
        return new Returned(
                input.response() == Script.Response.INLINE
                        ? Documents.parse(Files.readAllBytes(result))
                        : run.files()
                                .write(input.outputFileName(), mediaTypeOf(input), out -> Files.copy(result, out)));
    }

    private String mediaTypeOf(Parameters input) {
        return requireNonNullElse(
                input.outputMediaType(),
                formats.mediaTypes().stream()
                        .filter(type -> input.outputFileName().endsWith("." + formats.extensionOf(type)))
                        .findFirst()
                        .orElse("text/plain"));
    }

    private static String codeOf(Parameters input, TaskFiles files) throws IOException {
        FileLink file = input.expressionFile();
        if (file == null) {
            return requireNonNull(input.expression());
        }
        if (files.describe(file).size() > MAX_CODE_BYTES) {
            throw Refusal.tooLarge("A script is limited to 4 MiB");
        }
        return new String(files.open(file).readAllBytes(), UTF_8);
    }

    private static Path fileIn(Closer temporary) throws IOException {
        Path file = Files.createTempFile("crossdock-", ".script");
        temporary.register(() -> Files.deleteIfExists(file));
        return file;
    }
}
