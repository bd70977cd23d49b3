package io.crossdock.catalog;

import io.crossdock.accounts.Caller;

/** Fired once for a document or a removal, after each {@link CatalogChange}, for what depends on several definitions. */
public record CatalogChanged(Catalog before, Catalog after, Caller caller) {}
