package io.crossdock.items.tasks;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.items.Criteria;
import io.crossdock.items.ItemExports;
import io.crossdock.items.ItemQuery;
import io.crossdock.jobs.tasks.FileLink;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Output;
import io.crossdock.records.formats.Formats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
class ExportItems implements Task<ExportItems.Parameters> {
    /** @param fileName its extension gives the format */
    record Parameters(
            String tableKey,
            @Nullable String partitionKey,
            @Nullable Criteria criteria,
            @Nullable List<String> includedFieldKeys,
            @Nullable String recordSet,
            String fileName,
            Output.Audience audience) {
        Parameters {
            fileName = requireNonNullElse(fileName, "items.json");
            audience = requireNonNullElse(audience, Output.Audience.MACHINE);
        }
    }

    record Exported(long totalElements, FileLink file) {}

    @Inject
    ItemExports exports;

    @Inject
    Formats formats;

    @Override
    public String name() {
        return "table-export-items";
    }

    @Override
    public Class<Parameters> inputType() {
        return Parameters.class;
    }

    @Override
    public Record run(Parameters parameters, TaskRun run) {
        String mediaType = formats.mediaTypeOfFile(parameters.fileName())
                .filter(any -> !parameters.fileName().toLowerCase(Locale.ROOT).endsWith(".gz"))
                .orElseThrow(() -> Refusal.invalid(
                        "fileName must end in the extension of a format, such as .csv, .json or .xlsx"));
        ItemQuery query = new ItemQuery(
                requireNonNullElse(parameters.partitionKey(), ItemQuery.ALL_PARTITIONS),
                parameters.criteria(),
                parameters.includedFieldKeys());
        try (ItemExports.Export export =
                exports.read(run.caller(), parameters.tableKey(), query, parameters.recordSet())) {
            Output output = new Output(export, export.schema().table(null), mediaType, parameters.audience());
            return new Exported(
                    export.records().size(),
                    run.files().write(parameters.fileName(), mediaType, out -> formats.write(output, out)));
        }
    }
}
