package io.crossdock.platform;

import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Alternative;
import jakarta.enterprise.inject.Produces;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;

/**
 * The one persistence context that every bean injects. Payara looks for its unit in the module that uses it first, and in
 * the EAR only this module has one, so {@link Boot} opens it before any web request can.
 */
@Alternative
@Priority(1)
@ApplicationScoped
public class PersistenceUnit {
    @PersistenceContext
    EntityManager entities;

    void open() {
        entities.getEntityManagerFactory();
    }

    /** An alternative, because a Jakarta EE 11 server has such a bean of its own. */
    @Alternative
    @Produces
    EntityManager entities() {
        return entities;
    }
}
