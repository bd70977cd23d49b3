package io.crossdock.connectors.http.sending;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Change;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.http.client.Reply;
import io.crossdock.connectors.http.client.WebService;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells a refusal that is common to all records, which fails the attempt, from bad records, which fail alone. While the
 * service has accepted nothing and refused everything in the same words, it holds back the settling of those records.
 */
final class Refusals {
    /** After these, the records fail and stay owed: they may all be bad, and must not block those that follow. */
    static final int DOUBTING_ATTEMPTS = 4;

    /** As many as are tried one by one before the rest are taken to be no different. */
    static final int ENOUGH = 100;

    /** Times and request ids, which differ between replies that say the same. */
    private static final Pattern INCIDENTAL = Pattern.compile("\\d{4}-\\d\\d-\\d\\d[T ][\\d:.]+|[\\p{XDigit}-]{16,}");

    private final WebService service;
    private final List<Runnable> held = new ArrayList<>();
    private boolean inDoubt;
    private @Nullable Reply first;
    private int alike;

    Refusals(WebService service, Delivery.Attempt attempt) {
        this.service = service;
        this.inDoubt = attempt.number() <= DOUBTING_ATTEMPTS;
    }

    /** Notes the refusal of a record that was sent alone. One that has failed before proves nothing. */
    void refused(Change change, Reply reply) {
        if (!inDoubt || change.failedBefore()) {
            return;
        }
        first = requireNonNullElse(first, reply);
        if (!gist(first).equals(gist(reply))) {
            blameRecords();
        } else if (++alike == ENOUGH) {
            decide();
        }
    }

    void settle(Runnable settling) {
        if (!inDoubt || alike == 0) {
            settling.run();
            return;
        }
        held.add(settling);
        if (held.size() == ENOUGH) {
            decide();
        }
    }

    /** @throws ConnectorFailure if several records were refused alike, and none was accepted */
    void decide() {
        if (inDoubt && first != null && alike > 1) {
            throw new ConnectorFailure("The service refused each of " + alike
                    + " records in the same words, and accepted none. " + service.describe(first));
        }
        blameRecords();
    }

    void blameRecords() {
        inDoubt = false;
        List<Runnable> due = List.copyOf(held);
        held.clear();
        due.forEach(Runnable::run);
    }

    private String gist(Reply reply) {
        return INCIDENTAL.matcher(service.describe(reply)).replaceAll("");
    }
}
