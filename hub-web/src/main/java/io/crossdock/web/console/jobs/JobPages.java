package io.crossdock.web.console.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.jobs.ExecutionView;
import io.crossdock.jobs.ExecutionViews;
import io.crossdock.jobs.JobImports;
import io.crossdock.jobs.JobView;
import io.crossdock.jobs.Jobs;
import io.crossdock.jobs.Starts;
import io.crossdock.jobs.Versions;
import io.crossdock.jobs.files.JobFiles;
import io.crossdock.jobs.program.UserInput;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Paging;
import io.crossdock.records.formats.Formats;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The jobs that the reader may run, a form for each, and importing one. */
@ApplicationScoped
public class JobPages implements Pages {
    private static final int LARGEST = 3 << 20;

    public record JobList(List<JobView> jobs, boolean administers) {}

    /** @param versions empty for a job that is only shared with the reader */
    public record JobPage(
            JobView job, Caller caller, Form form, List<ExecutionView> runs, List<Versions.Version> versions) {
        public static String name(UserInput input) {
            return "input." + input.key();
        }
    }

    @Inject
    Jobs jobs;

    @Inject
    JobImports imports;

    @Inject
    Starts starts;

    @Inject
    ExecutionViews executions;

    @Inject
    JobFiles files;

    @Inject
    Formats formats;

    @Override
    public void addTo(Routes routes) {
        routes.get(
                "/jobs",
                visit -> Answer.page(
                        "Jobs",
                        "jobs/list",
                        new JobList(jobs.list(visit.caller()), visit.caller().may(Permission.ADMINISTER))));
        routes.get("/jobs/import", this::askForFile);
        routes.post("/jobs/import", visit -> visit.submit(form -> add(visit), form -> askForFile(visit)));
        routes.get("/jobs/job/{key}", visit -> show(visit, defaults(jobs.get(visit.caller(), visit.path("key")))));
        routes.post("/jobs/job/{key}", visit -> visit.submit(form -> run(visit), form -> show(visit, form)));
        routes.get(
                "/jobs/job/{key}/export",
                visit -> Answer.file(jobs.export(
                        visit.caller(),
                        visit.path("key"),
                        visit.form().as("version", Integer.class).orElse(null))));
    }

    private Answer askForFile(Visit visit) {
        visit.caller().require(Permission.ADMINISTER);
        return Answer.page("Import a job", "jobs/import", visit.form());
    }

    private Answer add(Visit visit) throws IOException {
        byte[] bundle = visit.file("file").upload().stream().readNBytes(LARGEST + 1);
        if (bundle.length > LARGEST) {
            throw Form.refusal("file", "A job is limited to 3 MiB");
        }
        List<String> shareWith = Stream.of(visit.form().value("shareWith").split("[\\s,]+", -1))
                .filter(account -> !account.isEmpty())
                .toList();
        JobView job = imports.add(visit.caller(), bundle, visit.query("pipeline"), shareWith);
        return Answer.redirect(Runs.linkOfJob(job.key()))
                .saying("This is version " + job.version() + " of " + job.key() + ".");
    }

    private Answer show(Visit visit, Form form) {
        Caller caller = visit.caller();
        JobView job = jobs.get(caller, visit.path("key"));
        return Answer.page(
                Runs.title(job),
                "jobs/job",
                new JobPage(
                        job,
                        caller,
                        form,
                        executions.list(caller, job.key(), new Paging(10, null)).items(),
                        job.pipeline() == null ? List.of() : jobs.versions(caller, job.key())));
    }

    private static Form defaults(JobView job) {
        Form form = new Form();
        for (UserInput input : job.userInputs()) {
            JsonNode fallback = input.fallback();
            if (fallback != null && !fallback.isNull()) {
                form.with(
                        JobPage.name(input),
                        input.type() == UserInput.Type.JSON ? fallback.toString() : fallback.asText());
            }
        }
        return form;
    }

    private Answer run(Visit visit) throws IOException {
        Caller caller = visit.caller();
        ObjectNode given = Json.MAPPER.createObjectNode();
        JobView job = jobs.get(caller, visit.path("key"));
        for (UserInput input : job.userInputs()) {
            valueOf(input, visit).ifPresent(value -> given.set(input.key(), value));
        }
        long id = starts.job(caller, jobs.named(caller, visit.path("key")), new Starts.Request(given, job.title()));
        return Answer.redirect(Runs.link(Long.toString(id)));
    }

    private Optional<JsonNode> valueOf(UserInput input, Visit visit) throws IOException {
        Form form = visit.form();
        String name = JobPage.name(input);
        Optional<String> typed =
                Optional.of(form.value(name).replace("\r\n", "\n")).filter(text -> !text.isBlank());
        return switch (input.type()) {
            case TEXT, DATE, SELECT -> typed.map(TextNode::valueOf);
            case BOOLEAN -> Optional.of(BooleanNode.valueOf(form.isChecked(name)));
            case NUMBER -> form.as(name, BigDecimal.class).map(Json.MAPPER::valueToTree);
            case JSON -> typed.map(text -> form.at(name, () -> Documents.parse(text.getBytes(UTF_8))));
            case FILE ->
                visit.optionalFile(name)
                        .map(file -> form.at(
                                name,
                                () -> Json.MAPPER.valueToTree(files.upload(
                                        visit.caller(),
                                        file.name(),
                                        formats.mediaTypeOfFile(file.name()).orElse("application/octet-stream"),
                                        file.upload().stream()))));
        };
    }
}
