package io.crossdock.exchange;

import io.crossdock.items.Criteria;
import io.crossdock.jobs.tasks.Metadata;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
class SendItems implements Task<SendItems.Parameters> {
    record Parameters(
            String table,
            @Nullable String partition,
            @Nullable Criteria criteria) {}

    @Inject
    Sender sender;

    @Override
    public String name() {
        return "exchange-send-items";
    }

    @Override
    public Class<Parameters> inputType() {
        return Parameters.class;
    }

    @Override
    public Record run(Parameters parameters, TaskRun run) {
        return run.once(Sender.Sent.class, () -> {
            Sender.Sent sent =
                    sender.send(run.caller(), parameters.table(), parameters.partition(), parameters.criteria());
            run.report()
                    .info(
                            "ITEMS_SENT",
                            "Items sent as suggestions: " + sent.sent(),
                            Metadata.of("tableKey", parameters.table()));
            return sent;
        });
    }
}
