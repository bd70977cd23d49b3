package io.crossdock.web.api;

import io.crossdock.web.Failure;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;

/** Answers every failure with an RFC 9457 problem document. */
@Provider
public class ProblemMapper implements ExceptionMapper<Throwable> {
    @Override
    public Response toResponse(Throwable thrown) {
        Failure failure = Failure.of(thrown);
        return Response.status(failure.status())
                .type("application/problem+json")
                .header(HttpHeaders.WWW_AUTHENTICATE, failure.status() == 401 ? "Bearer" : null)
                .header(HttpHeaders.RETRY_AFTER, failure.retryAfter())
                .entity(failure)
                .build();
    }
}
