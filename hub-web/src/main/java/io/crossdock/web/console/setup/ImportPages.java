package io.crossdock.web.console.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Definitions;
import io.crossdock.catalog.Yaml;
import io.crossdock.drafting.Diffs;
import io.crossdock.operations.Download;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import io.crossdock.web.console.Words;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All definitions as YAML: out, and in after a look at what would change. */
@ApplicationScoped
public class ImportPages implements Pages {
    private static final int LONGEST = 3 << 20;

    /** @param diffs null until a document has passed its checks */
    public record Import(Form form, @Nullable List<Diffs.Diff> diffs) {
        public List<Diffs.Diff> changed() {
            return requireNonNull(diffs).stream()
                    .filter(diff -> diff.change() != Definitions.Change.UNCHANGED)
                    .toList();
        }

        public static String text(JsonNode value) {
            return value.isContainerNode() ? Yaml.write(value).strip() : value.asText();
        }
    }

    @Inject
    Definitions definitions;

    @Inject
    Diffs diffs;

    @Override
    public void addTo(Routes routes) {
        routes.get("/setup/export", this::export);
        routes.get("/setup/import", visit -> page(visit, null));
        routes.post(
                "/setup/import",
                visit -> visit.submit(
                        form -> page(visit, diffs.of(visit.caller(), document(visit))), form -> page(visit, null)));
        routes.post("/setup/import/apply", visit -> visit.submit(form -> apply(visit), form -> page(visit, null)));
    }

    private Answer export(Visit visit) {
        byte[] yaml = Yaml.write(definitions.export(visit.caller())).getBytes(UTF_8);
        return Answer.file(Download.of(
                "application/yaml", visit.caller().account() + "-definitions.yaml", out -> out.write(yaml)));
    }

    private Answer apply(Visit visit) throws IOException {
        long changed = definitions.apply(visit.caller(), document(visit)).changes().stream()
                .filter(entry -> entry.change() != Definitions.Change.UNCHANGED)
                .count();
        return Answer.redirect(Link.to("setup")).saying(Words.count(changed, "definition") + " created or changed.");
    }

    private static Answer page(Visit visit, @Nullable List<Diffs.Diff> found) {
        visit.caller().require(Permission.ADMINISTER);
        return Answer.page("Import definitions", "setup/import", new Import(visit.form(), found));
    }

    /** A chosen file takes the place of the text, where it can then be corrected. */
    private static JsonNode document(Visit visit) throws IOException {
        Optional<Visit.File> file = visit.optionalFile("file");
        byte[] yaml = file.isPresent()
                ? file.get().upload().stream().readNBytes(LONGEST + 1)
                : visit.form().value("yaml").getBytes(UTF_8);
        if (yaml.length > LONGEST) {
            throw Refusal.tooLarge("A document is limited to 3 MiB");
        }
        visit.form().with("yaml", new String(yaml, UTF_8));
        visit.form().required("yaml");
        return visit.form().at("yaml", () -> Yaml.parse(yaml));
    }
}
