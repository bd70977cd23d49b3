package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Format;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "executions",
        description = "List, show, cancel or retry the executions of jobs and tasks.",
        subcommands = {Executions.Show.class, Executions.Report.class, Executions.Cancel.class, Executions.Retry.class})
final class Executions extends Listing {
    @Option(names = "--job", paramLabel = "KEY", description = "Only those of this job.")
    @Nullable
    String job;

    @Override
    void run() {
        list(
                () -> Request.get("executions").query("job", job),
                "id",
                "name",
                "account",
                "status",
                "createdAt",
                "error");
    }

    /** A command that answers with an execution, and can wait for its end. */
    abstract static class Watched extends HubCommand {
        @Option(names = "--wait", description = "Wait until it has ended.")
        boolean waits;

        abstract Request request() throws IOException;

        @Override
        final void run() throws IOException {
            JsonNode execution = hub().call(request());
            while (waits
                    && List.of("PENDING", "RUNNING")
                            .contains(execution.path("status").asText())) {
                execution = hub().call(
                                Request.get("executions", execution.path("id").asText())
                                        .query("wait", true)
                                        .accept(Format.JSON.mediaType()));
            }
            show(execution, answer -> {
                View.members(answer, "id", "name", "status", "error", "output");
                View.section(answer, "tasks", "number", "reference", "task", "status", "lines");
            });
            if (List.of("FAILED", "CANCELLED").contains(execution.path("status").asText())) {
                endWith(
                        Exit.ENDED_BADLY,
                        "Execution " + execution.path("id").asText() + " ended as "
                                + execution.path("status").asText());
            }
        }
    }

    @Command(name = "job", description = "Start a job. A shared one is OWNER:KEY.")
    static final class RunJob extends Watched {
        @Parameters(index = "0", paramLabel = "KEY")
        String key;

        @Parameters(
                index = "1..*",
                paramLabel = "INPUT=TEXT",
                description = "An input of type TEXT, DATE, SELECT or FILE.")
        Map<String, String> texts = new LinkedHashMap<>();

        @Option(names = "--input", paramLabel = "JSON", description = "Inputs of any type, as an object.")
        ObjectNode input = Json.object();

        @Override
        Request request() {
            texts.forEach(input::put);
            return Request.post("jobs", key, "executions").json(Json.object().set("input", input));
        }
    }

    @Command(name = "task", description = "Run one task to its end.")
    static final class RunTask extends Watched {
        @Parameters(index = "0", paramLabel = "NAME")
        String name;

        @Parameters(index = "1", arity = "0..1", paramLabel = "JSON", description = "Its inputParameters.")
        ObjectNode parameters = Json.object();

        @Override
        Request request() {
            return Request.post("tasks", name).json(parameters).accept(Format.JSON.mediaType());
        }
    }

    @Command(name = "show", description = "Show an execution.")
    static final class Show extends Watched {
        @Parameters(paramLabel = "ID")
        String id;

        @Override
        Request request() {
            return Request.get("executions", id);
        }
    }

    @Command(name = "retry", description = "Go on from the task that failed.")
    static final class Retry extends Watched {
        @Parameters(paramLabel = "ID")
        String id;

        @Mixin
        Reason reason;

        @Override
        Request request() {
            return Request.post("executions", id, "retry").json(reason.toJson());
        }
    }

    @Command(name = "cancel", description = "Stop an execution, or take it out of its queue.")
    static final class Cancel extends HubCommand {
        @Parameters(paramLabel = "ID")
        String id;

        @Mixin
        Reason reason;

        @Override
        void run() {
            show(Request.post("executions", id, "cancel").json(reason.toJson()), "id", "name", "status");
        }
    }

    @Command(name = "report", description = "Download an execution's report, as XML unless JSON is asked for.")
    static final class Report extends HubCommand {
        @Parameters(paramLabel = "ID")
        String id;

        @Mixin
        Output output;

        @Override
        void run() throws IOException {
            Format format = output.format().orElse(wantsJson() ? Format.JSON : Format.XML);
            output.save(hub(), Request.get("executions", id, "report").accept(format.mediaType()));
        }
    }
}
