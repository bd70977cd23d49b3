package io.crossdock;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import jakarta.ejb.MessageDriven;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package uses only those before it. docs/architecture.md says what each owns. */
    private static final List<String> PACKAGES = List.of(
            "platform",
            "accounts",
            "records",
            "scheduling",
            "messaging",
            "events",
            "connectors",
            "plans",
            "catalog",
            "publishing",
            "delivery",
            "monitoring",
            "operations",
            "jobs",
            "items",
            "exchange",
            "drafting");

    private static final JavaClasses HUB = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.crossdock");

    @Test
    void everyClassBelongsToAListedPackage() {
        classes().should().resideInAnyPackage(patterns(PACKAGES)).check(HUB);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int i = 1; i < PACKAGES.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(patterns(PACKAGES.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(patterns(PACKAGES.subList(i, i + 1)))
                    .check(HUB);
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("io.crossdock.(**)").should().beFreeOfCycles().check(HUB);
    }

    @Test
    void timeComesFromTheInjectedClock() {
        noClasses()
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(HUB);
    }

    @Test
    void onlyMessagingAndTheBeansKnowJms() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..messaging..")
                .and()
                .areNotAnnotatedWith(MessageDriven.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jakarta.jms..")
                .check(HUB);
    }

    @Test
    void namesSayWhatAClassDoes() {
        noClasses()
                .should()
                .haveSimpleNameEndingWith("Impl")
                .orShould()
                .haveSimpleNameEndingWith("Manager")
                .check(HUB);
    }

    private static String[] patterns(List<String> packages) {
        return packages.stream().map(name -> "io.crossdock." + name + "..").toArray(String[]::new);
    }
}
