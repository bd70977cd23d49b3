package io.crossdock.catalog;

import io.crossdock.accounts.Caller;
import io.crossdock.platform.Problems;

/**
 * Fired in the transaction that creates, changes or removes a definition, once the whole document has passed its
 * checks. An observer that adds a problem refuses the document. A dry run is rolled back.
 */
public record CatalogChange(long id, Catalog before, Catalog after, Caller caller, Problems problems) {
    public boolean concerns(Class<?> specType) {
        return before.find(specType, id).isPresent() || after.find(specType, id).isPresent();
    }
}
