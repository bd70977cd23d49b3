package io.crossdock.web;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.crossdock.catalog.Catalogs;
import io.crossdock.events.Events;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    @Test
    void theWebModuleTouchesNeitherDatabaseNorBroker() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jakarta.persistence..", "jakarta.jms..", "java.sql..", "org.hibernate..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Sql.class, Transactions.class, Events.class, Catalogs.class)
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("io.crossdock.web"));
    }
}
