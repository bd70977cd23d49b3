package io.crossdock.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.crossdock.platform.Outages;
import io.crossdock.platform.Refusal;
import jakarta.ws.rs.core.Response;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** How an exception is told to an HTTP caller. */
public record Failure(
        int status,
        String title,
        String detail,
        @JsonUnwrapped @Nullable Object details) {
    private static final Logger LOG = Logger.getLogger(Failure.class.getName());

    public static Failure of(Throwable thrown) {
        if (thrown instanceof Refusal refusal) {
            return of(statusOf(refusal.kind()), refusal.getMessage(), refusal.details());
        }
        if (thrown instanceof jakarta.ws.rs.WebApplicationException http) {
            return of(http.getResponse().getStatus(), "This path, method or media type is not part of the API", null);
        }
        if (Outages.isOutage(thrown)) {
            LOG.log(Level.WARNING, "A call failed for want of the database: {0}", thrown.toString());
            return of(503, "The hub cannot use its database just now; try again", null);
        }
        LOG.log(Level.SEVERE, "A call failed", thrown);
        return of(500, "The hub failed; its log says why", null);
    }

    private static Failure of(int status, String detail, @Nullable Record details) {
        return new Failure(
                status,
                status == 422
                        ? "Unprocessable Content"
                        : Response.Status.fromStatusCode(status).getReasonPhrase(),
                detail,
                details);
    }

    private static int statusOf(Refusal.Kind kind) {
        return switch (kind) {
            case UNAUTHENTICATED -> 401;
            case FORBIDDEN -> 403;
            case NOT_FOUND -> 404;
            case CONFLICT -> 409;
            case TOO_LARGE -> 413;
            case UNSUPPORTED_FORMAT -> 415;
            case INVALID -> 422;
            case THROTTLED -> 429;
        };
    }
}
