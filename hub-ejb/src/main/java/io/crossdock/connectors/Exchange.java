package io.crossdock.connectors;

import org.jspecify.annotations.Nullable;

/** A request that failed and its reply, kept for inspection. The hub blanks the connection's secrets and cuts long texts. */
public record Exchange(
        String request, String requestBody, @Nullable Integer status, String replyBody) {}
