package io.crossdock.catalog;

/** A saved definition. Ids are unique across all sections. */
public record Defined<S>(long id, String name, S spec) {}
