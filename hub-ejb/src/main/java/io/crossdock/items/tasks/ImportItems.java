package io.crossdock.items.tasks;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.items.ItemFile;
import io.crossdock.items.ItemImports;
import io.crossdock.items.Tally;
import io.crossdock.jobs.tasks.FileLink;
import io.crossdock.jobs.tasks.Metadata;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.records.Input;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
class ImportItems implements Task<ImportItems.Parameters> {
    /** @param contentType by default the file's own */
    record Parameters(
            String tableKey,
            @Nullable String partitionKey,
            FileLink file,
            @Nullable String contentType,
            @Nullable String recordSet) {}

    @Inject
    ItemImports imports;

    @Override
    public String name() {
        return "table-import-items";
    }

    @Override
    public Class<Parameters> inputType() {
        return Parameters.class;
    }

    @Override
    public Record run(Parameters parameters, TaskRun run) {
        var destination =
                new ItemImports.Destination(parameters.tableKey(), parameters.partitionKey(), parameters.recordSet());
        String type = requireNonNullElse(
                parameters.contentType(),
                run.files().describe(parameters.file()).mediaType());
        try (InputStream bytes = run.files().open(parameters.file());
                ItemFile file = imports.read(run.caller(), destination, new Input.Bytes(bytes, type, null))) {
            return run.once(
                    Tally.Imported.class,
                    () -> imports.write(
                            run.caller(),
                            file,
                            fault -> run.report()
                                    .error(fault.code().name(), fault.message(), Metadata.of("line", fault.line()))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
