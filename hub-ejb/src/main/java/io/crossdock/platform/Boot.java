package io.crossdock.platform;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.sql.DataSourceDefinition;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import org.flywaydb.core.Flyway;

/** Migrates the database, then lets the features start. */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
@DataSourceDefinition(
        name = Sql.DATA_SOURCE,
        className = "io.crossdock.platform.HubDataSource",
        minPoolSize = 2,
        maxPoolSize = 48,
        // Without validation the pool hands out dead connections after a database restart.
        properties = {
            "fish.payara.is-connection-validation-required=true",
            "fish.payara.connection-validation-method=custom-validation",
            "fish.payara.validation-classname=org.glassfish.api.jdbc.validation.PostgresConnectionValidation",
            "fish.payara.validate-atmost-once-period-in-seconds=1",
            "fish.payara.pool-resize-quantity=1",
            // WildFly wants at least one that is the driver's.
            "applicationName=crossdock"
        })
public class Boot {
    @Inject
    Lifecycle lifecycle;

    @Inject
    PersistenceUnit persistence;

    @PostConstruct
    void start() {
        Flyway.configure(Boot.class.getClassLoader())
                .dataSource(new HubDataSource())
                .load()
                .migrate();
        persistence.open();
        lifecycle.start();
    }

    @PreDestroy
    void stop() {
        lifecycle.stop();
    }
}
