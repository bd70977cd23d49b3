package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "infer", description = "Propose definitions for a sample file.")
final class Infer extends HubCommand {
    private static final int LONGEST_NAME = 60;

    @Parameters(paramLabel = "FILE", description = "The sample; - is standard input.")
    Path file;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Of the topic and its publication. The default comes from the file's name.")
    @Nullable
    String name;

    @Option(
            names = "--application",
            paramLabel = "NAME",
            description = "An existing application that publishes it. The default is a new one.")
    @Nullable
    String application;

    @Mixin
    Input input;

    @Override
    void run() throws IOException {
        JsonNode proposal = input.send(file, this, data -> Request.post("infer").data(data));
        proposal.path("notes").forEach(note -> Terminal.note(note.asText()));
        ObjectNode document = document(proposal);
        if (wantsJson()) {
            Terminal.printJson(document);
        } else {
            YAMLMapper yaml = YAMLMapper.builder()
                    .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
                    .build();
            Terminal.print(yaml.writeValueAsString(document).lines());
        }
    }

    private ObjectNode document(JsonNode proposal) {
        String topic = name == null ? nameOf(file) : name;
        String publisher = application == null ? topic + "-publisher" : application;
        ObjectNode document = Json.object();
        if (application == null) {
            document.putObject("applications").putObject(publisher);
        }
        document.putObject("topics").set(topic, proposal.path("topic"));
        ObjectNode publication = document.putObject("publications")
                .putObject(topic)
                .put("application", publisher)
                .put("topic", topic);
        if (!proposal.path("recordSets").isEmpty()) {
            publication.set("recordSets", proposal.path("recordSets"));
        }
        return document;
    }

    static String nameOf(Path file) {
        String stem =
                String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).replaceFirst("\\.[^.]*?(\\.gz)?$", "");
        String plain = Normalizer.normalize(stem, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^a-z0-9]+", "-");
        String name = plain.substring(0, Math.min(plain.length(), LONGEST_NAME)).replaceAll("^-|-$", "");
        return name.isEmpty() ? "sample" : name;
    }
}
