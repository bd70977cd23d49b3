package io.crossdock.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.crossdock.platform.DiskSpace;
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
        if (DiskSpace.isCauseOf(thrown)) {
            LOG.log(Level.WARNING, "A call failed for want of disk space: {0}", thrown.toString());
            return of(507, DiskSpace.EXPLANATION, null);
        }
        if (Outages.isOutage(thrown)) {
            LOG.log(Level.WARNING, "A call failed for want of the database: {0}", thrown.toString());
            return of(503, "The hub cannot use its database just now; try again", null);
        }
        LOG.log(Level.SEVERE, "A call failed", thrown);
        return of(500, "The hub failed; its log says why", null);
    }

    private static Failure of(int status, String detail, @Nullable Record details) {
        String title = switch (status) {
            case 422 -> "Unprocessable Content";
            case 507 -> "Insufficient Storage";
            default -> Response.Status.fromStatusCode(status).getReasonPhrase();
        };
        return new Failure(status, title, detail, details);
    }

    /** Seconds, if the same call may succeed later. */
    public @Nullable String retryAfter() {
        return switch (status) {
            case 429, 503 -> "2";
            case 507 -> "60";
            default -> null;
        };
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
            case BUSY -> 503;
            case NO_SPACE -> 507;
        };
    }
}
