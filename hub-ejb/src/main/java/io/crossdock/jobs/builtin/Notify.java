package io.crossdock.jobs.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.events.NotificationReader;
import io.crossdock.events.Notifications;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Map;

/** Sends a notification. Its parameters are the notification's own fields. */
@ApplicationScoped
class Notify implements Task<Notify.Parameters> {
    record Parameters(ObjectNode fields) {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        static Parameters of(ObjectNode written) {
            return new Parameters(written);
        }
    }

    @Inject
    Notifications notifications;

    @Override
    public String name() {
        return "hub-notify";
    }

    @Override
    public Class<Parameters> inputType() {
        return Parameters.class;
    }

    @Override
    public Record run(Parameters input, TaskRun run) {
        return notifications.carryOut(
                run.caller(),
                NotificationReader.read(Map.of(), input.fields().toString().getBytes(UTF_8)),
                run.idempotencyKey());
    }
}
