package io.crossdock.connectors;

import org.jspecify.annotations.Nullable;

/**
 * How a web service's reply is matched to the records.
 *
 * @param publishTo a publication that the written-back records go to
 */
public record Response(@Nullable String publishTo) {}
