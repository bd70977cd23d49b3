package io.crossdock.operations;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.ConnectionSpec;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.OfApplication;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.StatusSpec;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.TopicSpec;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;

/** The names that a caller can choose from. */
@ApplicationScoped
public class Directories {
    /** Each list is sorted. */
    public record Directory(
            List<String> applications,
            List<String> topics,
            List<String> publications,
            List<String> subscriptions,
            List<String> webServices,
            List<String> statuses) {}

    @Inject
    Catalogs catalogs;

    public Directory of(Caller caller) {
        caller.require(Permission.READ);
        Catalog catalog = catalogs.of(caller);
        List<Defined<? extends OfApplication>> own = Stream.<Defined<? extends OfApplication>>concat(
                        catalog.all(PublicationSpec.class).stream(), catalog.all(SubscriptionSpec.class).stream())
                .filter(defined -> caller.actsFor(defined.spec().application()))
                .toList();
        boolean whole = caller.may(Permission.INSPECT);
        return new Directory(
                own.stream()
                        .map(defined -> defined.spec().application())
                        .distinct()
                        .sorted()
                        .toList(),
                whole
                        ? names(catalog.all(TopicSpec.class).stream())
                        : own.stream()
                                .flatMap(defined -> defined.spec().topicNames().stream())
                                .distinct()
                                .sorted()
                                .toList(),
                names(own.stream().filter(defined -> defined.spec() instanceof PublicationSpec)),
                names(own.stream().filter(defined -> defined.spec() instanceof SubscriptionSpec)),
                names(catalog.all(ConnectionSpec.class).stream()
                        .filter(connection -> whole && connection.spec().type().equals("http"))),
                names(catalog.all(StatusSpec.class).stream()));
    }

    private static List<String> names(Stream<? extends Defined<?>> definitions) {
        return definitions.map(Defined::name).sorted().toList();
    }
}
