package io.crossdock.jobs;

import static java.util.Objects.requireNonNull;

import io.crossdock.accounts.Caller;
import io.crossdock.events.Events;
import io.crossdock.events.Notification;
import io.crossdock.events.Notifications;
import io.crossdock.events.Status;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;

/** Tells an event how the job ended that was its pre- or post-process, as an outside workflow would. */
@ApplicationScoped
class Answers {
    @Inject
    Events events;

    @Inject
    Notifications notifications;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    void giveIfOwed(long id) {
        // One statement, since a retry clears the error, and would make a failure look like a success.
        sql.first(
                        "select error from execution where id = ? and phase = 'ANSWERING'",
                        row -> Optional.ofNullable(row.getString(1)),
                        id)
                .ifPresent(error -> give(id, error));
    }

    private void give(long id, Optional<String> error) {
        Execution execution = Execution.load(sql, id);
        try {
            // The job may have sent its own notification.
            if (events.find(requireNonNull(execution.serves()))
                    .filter(served -> served.status().isOpen())
                    .isPresent()) {
                notifications.carryOut(execution.caller(), notification(execution, error), null);
            }
        } catch (Refusal refusal) {
            transactions.run(() -> events.lock(id)
                    .ifPresent(event ->
                            events.note(event, Caller.HUB, "Its notification was refused: " + refusal.getMessage())));
        }
        sql.update("update execution set phase = 'ENDED' where id = ? and phase = 'ANSWERING'", id);
    }

    private static Notification notification(Execution execution, Optional<String> error) {
        return new Notification(
                String.valueOf(execution.serves()),
                null,
                error.isEmpty(),
                (error.isEmpty() ? Status.COMPLETE : Status.ERROR).name(),
                error.map(reason -> "Execution " + execution.id() + " of the job '" + execution.name()
                                + "' did not complete. " + reason)
                        .orElse(null),
                Json.MAPPER.createObjectNode(),
                null,
                execution.input().path("DXAttempt").asLong(),
                true,
                null);
    }
}
